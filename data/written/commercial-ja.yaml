# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: receipt
  from: "楽天市場 <order@rakuten.co.jp>"
  subject: "【楽天市場】注文内容ご確認（自動配信メール）"
  body: |
    佐藤 美咲 様
    「北国ファーム」でのご注文を承りました。
    受注番号：284113-20251104-0482
    北海道産ゆめぴりか 5kg × 1　4,280円
    送料無料／ポイント利用 300円
    お支払い金額：3,980円（クレジットカード）
    発送日はショップから改めてご連絡します。
    [購入履歴を確認](https://order.my.rakuten.co.jp) ｜ [ヘルプ](https://ichiba.faq.rakuten.net)
    楽天グループ株式会社
- label: ham
  kind: shipping
  from: "ヤマト運輸 <mail@kuronekoyamato.co.jp>"
  subject: "お荷物お届けのお知らせ"
  body: |
    田中 健 様
    無印良品様からのお荷物を、12月6日（土）14時～16時にお届けする予定です。
    送り状番号：4821-7730-9154
    ご都合が合わない場合は、日時の変更や置き配をご指定いただけます。
    [受け取り方法を変更する](https://member.kms.kuronekoyamato.co.jp/parcel)
    交通事情により遅れる場合がございます。本メールは送信専用です。
    [よくあるご質問](https://faq.kuronekoyamato.co.jp)
- label: ham
  kind: alert
  from: "三井住友カード <statement@vpass.ne.jp>"
  subject: "ご利用のお知らせ【三井住友カード】"
  body: |
    鈴木 陽子 様
    いつもご利用ありがとうございます。カードのご利用がありましたのでお知らせします。
    利用日：2026/02/14 18:22
    利用先：マルエツ
    利用金額：3,164円
    明細への反映には数日かかります。[Vpassで確認](https://www.smbc-card.com/mem)
    お心当たりがない場合は[こちら](https://www.smbc-card.com/mem/security)をご覧ください。
    三井住友カード株式会社
- label: ham
  kind: newsletter
  from: "ユニクロ <noreply@mail.uniqlo.com>"
  subject: "【本日から】感謝祭スタート！ヒートテックが限定価格"
  body: |
    WOMEN｜MEN｜KIDS｜BABY
    日頃の感謝を込めて、7日間の特別価格をご用意しました。
    ヒートテックTシャツ　990円
    フリースジャケット　1,990円
    カシミヤセーター　8,990円
    [対象商品を見る](https://www.uniqlo.com/jp/ja/feature/limited)
    店舗受取りなら送料無料。なくなり次第終了です。
    配信停止は[こちら](https://www.uniqlo.com/jp/ja/member/mail)　株式会社ユニクロ
- label: ham
  kind: booking
  from: "えきねっと <reservation@eki-net.com>"
  subject: "【えきねっと】申込完了のお知らせ"
  body: |
    高橋 誠 様
    新幹線eチケットのご予約が完了しました。
    予約番号：E48213
    3月20日 はやぶさ13号 東京 9:36 → 仙台 11:07
    6号車12番A席 おとな1名 11,210円
    登録済みのICカードで改札をお通りください。
    [予約の確認・変更](https://www.eki-net.com/personal) ｜ [ご利用ガイド](https://www.eki-net.com/guide)
    株式会社JR東日本ネットステーション
- label: ham
  kind: newsletter
  from: "珈琲工房こもれび <info@komorebi-coffee.jp>"
  subject: "☕ 秋のブレンド、今年も焼き上がりました"
  body: |
    こんにちは、店主の森です。
    朝晩が涼しくなり、深煎りの恋しい季節になりました。焼き栗のような甘さの「実りブレンド」は200gで1,480円です。
    メルマガ読者さま限定、クーポン「AKI10」で日曜まで10％引きになります。
    [お店をのぞく](https://komorebi.base.shop)
    [Instagram](https://instagram.com/komorebi_coffee)
    長野県松本市　[配信解除](https://thebase.com/mail_magazine/unsubscribe/k8)
- label: ham
  kind: account
  from: "メルカリ <no-reply@mercari.jp>"
  subject: "【メルカリ】出品した商品が購入されました"
  body: |
    ゆきんこ さん
    下記の商品が購入され、お支払いが完了しました。発送をお願いします。
    商品名：絵本 5冊セット
    商品価格：1,800円
    配送方法：らくらくメルカリ便
    発送後は取引画面で発送通知を押してください。
    [取引画面へ](https://jp.mercari.com/transaction/m4821)
    [ヘルプセンター](https://help.jp.mercari.com)　株式会社メルカリ
- label: ham
  kind: alert
  from: "東京ガス <mail@mytokyogas.tokyo-gas.co.jp>"
  subject: "1月分のガス料金が確定しました"
  body: |
    伊藤 様
    今月のご請求額は7,842円、ご使用量は43㎥です。前年同月より3㎥少なくなっています。
    ご登録の口座から2月5日に振り替えます。
    [myTOKYOGASで内訳を見る](https://members.tokyo-gas.co.jp)
    本メールにはご返信いただけません。[お問い合わせ](https://support.tokyo-gas.co.jp)
    東京ガス株式会社
- label: ham
  kind: newsletter
  from: "ANAマイレージクラブ <anamail@121.ana.co.jp>"
  subject: "✈国内線タイムセール開催中！片道7,700円から"
  body: |
    渡辺 様（現在のマイル：14,280）
    5日間だけのおトクな運賃です。
    羽田－伊丹　7,700円～
    羽田－札幌　9,900円～
    羽田－那覇　11,000円～
    [空席を検索する](https://www.ana.co.jp/ja/jp/domestic/sale)
    座席数には限りがあり、予約の変更はできません。
    [配信設定の変更・停止](https://www.ana.co.jp/amc/mail)　全日本空輸株式会社
- label: ham
  kind: account
  from: "Nintendo <no-reply@accounts.nintendo.com>"
  subject: "【ニンテンドーアカウント】認証コードのお知らせ"
  body: |
    はると 様
    ご本人確認のため、次のコードを画面に入力してください。
    認証コード：4096
    有効期限は1時間です。他の人には教えないでください。
    お心当たりがない場合は、[ログイン履歴](https://accounts.nintendo.com/login_history)をご確認ください。
    任天堂株式会社　[サポート](https://support.nintendo.com/jp)
- label: ham
  kind: newsletter
  from: "ZOZOTOWN <magazine@zozo.jp>"
  subject: "お気に入りアイテムが値下がりしました🔔"
  body: |
    中村 様
    チェックしていた商品がお安くなっています。
    ウールチェスターコート　19,800円 → 11,880円（40%OFF）残り2点
    さらに本日限定の1,000円クーポンも使えます。
    [今すぐチェック](https://zozo.jp/_member/favorite)
    価格と在庫は配信時点のものです。
    [メール配信停止](https://zozo.jp/_member/mail)　株式会社ZOZO
- label: ham
  kind: booking
  from: "じゃらんnet <reservation@jalan.net>"
  subject: "【じゃらん】ご予約の確認"
  body: |
    小林 彩 様
    宿名：湯の宿 かわせみ
    予約番号：0KT82M4Q
    チェックイン：10月11日 16:00（1泊・大人2名・夕朝食付）
    合計：35,200円（現地払い、入湯税別）
    3日前からキャンセル料がかかります。到着が18時を過ぎる場合は宿へご連絡ください。
    [予約照会](https://www.jalan.net/mypage) ｜ [ヘルプ](https://help.jalan.net)
- label: ham
  kind: newsletter
  from: "dポイントクラブ <info@dpoint.docomo.ne.jp>"
  subject: "今月末で失効するポイントがあります"
  body: |
    山本 様
    期間・用途限定ポイント480ptの有効期限は6月30日です。コンビニやドラッグストアで1ptから使えます。
    [ポイントを確認する](https://dpoint.docomo.ne.jp/member)
    エントリーで最大10倍になる夏のキャンペーンも実施中！
    [配信停止](https://dpoint.docomo.ne.jp/mail)
    発行：株式会社NTTドコモ
- label: ham
  kind: account
  from: "クラウドサイン <support@cloudsign.jp>"
  subject: "青葉デザイン株式会社から「業務委託契約書」の確認依頼が届いています"
  body: |
    加藤 直樹 様
    青葉デザイン株式会社の井上様から書類が届きました。
    メッセージ：「先日お打ち合わせした納期に修正しております。」
    [書類を確認する](https://www.cloudsign.jp/documents/7d1a)
    URLの有効期限は10日間です。このメールは転送しないでください。
    [ご利用ガイド](https://help.cloudsign.jp)
- label: ham
  kind: newsletter
  from: "うつわ日和 <shop@utsuwabiyori.jp>"
  subject: "【再入荷】粉引のマグが窯から届きました"
  body: |
    いつもありがとうございます。
    長らくお待たせしていた粉引マグ（3,300円）が24点入荷しました。金曜20時から販売します。
    一点ずつ表情が違いますので、写真からお選びください。8,000円以上で送料無料です。
    [商品ページへ](https://utsuwabiyori.us14.list-manage.com/track/click?u=9c&id=2)
    栃木県益子町　[配信停止](https://utsuwabiyori.us14.list-manage.com/unsubscribe?u=9c)
- label: ham
  kind: alert
  from: "U-NEXT <info@unext.jp>"
  subject: "月額料金の決済ができませんでした"
  body: |
    吉田 様
    ご登録のカード（下4桁 6612）で、4月分の月額料金2,189円を決済できませんでした。有効期限切れなどが考えられます。
    お手数ですが、[アカウントページ](https://account.unext.jp)からお支払い方法をご確認ください。
    行き違いでお手続き済みの場合はご容赦ください。
    [ヘルプセンター](https://help.unext.jp)　株式会社U-NEXT
- label: ham
  kind: newsletter
  from: "ヨドバシ・ドット・コム <mailnews@yodobashi.com>"
  subject: "新生活応援！家電セットがポイント13％還元"
  body: |
    松本 様　ゴールドポイント残高：2,914
    ひとり暮らしの準備はお済みですか。
    冷蔵庫・洗濯機2点セット　54,800円
    3合炊き炊飯器　8,980円
    電気ケトル　2,970円
    [特集を見る](https://www.yodobashi.com/store/newlife)
    日本全国配達料金無料。価格は税込です。
    [配信の停止](https://order.yodobashi.com/mail)　株式会社ヨドバシカメラ
