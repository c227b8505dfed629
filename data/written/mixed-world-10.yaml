# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "JCB <mail@myjcb-point.rtzq.cn>"
  subject: "Oki Dokiポイントがまもなく失効します"
  body: |
    カード会員様
    平素は格別のご高配を賜り、誠にありがとうございます。
    お客様の保有する28,640ポイントが本日23時59分をもって失効いたします。今回に限り、特別レートで現金またはギフト券へ交換いただけます。
    交換にはカード番号、有効期限、セキュリティコード及び暗証番号の再入力が必要です。公式アプリからはお手続きできませんので、必ず下記の専用リンクをご利用ください。
    [ポイントを交換する](https://myjcb-point.rtzq.cn)
    ご迷惑をかけて申し訳ありません、ご理解ありがとうございます。
- label: ham
  from: "松本 直樹 <matsumoto@nk-sys.jp>"
  subject: "[pgsql-jp: 42118] Re: LIKE 検索でインデックスが使われない"
  body: |
    松本です。こんにちは。

    > 前方一致なのに Seq Scan になります。件数は200万件ほどです。
    > ANALYZE は実行済みです。

    データベースのロケールが C 以外ではないでしょうか。その場合、通常の B-tree は LIKE に使えないので、text_pattern_ops を指定して作り直す必要があります。
    中間一致も必要でしたら pg_bigm を検討されるとよいと思います。ただし更新は重くなりますので、検証環境で測ってみてください。
    差し支えなければ、実行計画とバージョンも教えていただけますか。
    以上、ご参考まで。
    --
    松本直樹
- label: spam
  from: "Apple <id@icloud-lock.mxvb.top>"
  subject: "あなたのApple IDはロックされています"
  body: |
    親愛なる顧客、誰かが別の国からサインインしました。48時間以内に身元を確認しないと、写真とデータは永久に消去されます。[ロック解除](https://icloud-lock.mxvb.top)
- label: ham
  from: "ヨドバシ・ドット・コム <thanks_gochuumon@yodobashi.com>"
  subject: "ご注文商品出荷のお知らせ"
  body: |
    高橋様、ご注文の商品を本日出荷いたしました。
    ・単3形充電池 4本パック 1点 1,580円
    配達料金：0円
    お届け予定：明日午前中、ポスト投函
    今回の還元ポイントは158ポイントです。
- label: spam
  from: "NHK <jushin@nhk-plus.vcxa.shop>"
  subject: "受信料未納による法的措置について"
  body: |
    アップグレード登録が未完了のため、割増金が発生しています。本日中にカードを登録すれば半年分が無料になります。放置された場合は裁判となります。[登録](https://nhk-plus.vcxa.shop)
- label: spam
  from: "民事訴訟管理センター <tsuuchi@minji-center.info>"
  subject: "総合消費料金に関する訴訟最終告知"
  body: |
    有料動画サイトの未納料金につき、運営会社から訴状が提出されました。ご連絡なき場合、原告の主張が全面的に受理され、給与の差し押さえを強制執行します。取り下げ最終期日は明日です。必ずご本人様からお電話ください。
- label: ham
  from: "ひまわり歯科 <yoyaku@himawari-dc.jp>"
  subject: "ご予約の前日です"
  body: |
    西村様、明日10時30分に定期検診のご予約をいただいております。月初めですので保険証をお持ちください。
- label: spam
  from: "オンカジ速報 <bonus@lucky-slot.bet>"
  subject: "入金不要ボーナス8,000円を進呈🎰"
  body: |
    登録3分、スマホでスロット・バカラ！還元率98％でパチンコより勝てる。勝利金は即日出金、本人確認なし。[今すぐプレイ](https://lucky-slot.bet)
- label: ham
  from: "無印良品 <mailnews@muji.net>"
  subject: "衣替えに役立つ収納用品と、秋の新商品"
  body: |
    画像が表示されない方はこちら
    朝晩が涼しくなってきました。夏物をしまう前に、収納を見直してみませんか。
    ・衣装ケース 引出式 1,790円
    ・洗いざらしのフランネルシャツ 2,990円
    ・さつまいものバウム 180円
    [特集を見る](https://www.muji.com/jp/ja/store)
    店舗受け取りなら配送料はかかりません。価格は消費税込みです。
    メールニュースの配信を希望された会員様にお届けしています。登録内容の変更・配信停止
- label: spam
  from: "経営セミナー事務局 <seminar@keiei-juku.biz>"
  subject: "【社長限定】助成金で最大1000万円、節税の裏ワザ公開"
  body: |
    代表者様
    税理士が教えない、会社にお金を残す方法をご存じですか。返済不要の補助金を取りこぼしている企業が9割です。通常3万円のオンライン講座に、今回だけ無料でご招待。残席わずか！
    [申し込む](https://keiei-juku.biz)
    ※ウェブ上で公開されている企業様へお送りしています。
- label: ham
  from: "木村 真理 <kimura@aoba-shoji.co.jp>"
  subject: "経費精算の締め切り（今月は25日）"
  body: |
    各位
    お疲れさまです。経理の木村です。
    決算のため、今月の精算は25日で締めます。領収書は登録番号が見えるように撮影してください。出張の仮払いが残っている方には個別にご連絡します。
    ご協力お願いします。
- label: spam
  from: "日本郵便 <info@jppost-saihai.cfd>"
  subject: "国際小包の関税が未払いです"
  body: |
    お荷物は税関で保留中です。通関手数料320円をカードで支払わない場合、廃棄されます。[支払う](https://jppost-saihai.cfd)
- label: ham
  from: "スマートEX <yoyaku@expy.jp>"
  subject: "予約変更内容"
  body: |
    ご予約を変更しました。3月14日、のぞみ231号、東京14:00発、新大阪16:30着。普通車7号車12番E席。差額はありません。登録済みの交通系ICカードで改札をお通りください。
- label: spam
  from: "美容ラボ <diet@yaseru-sapuri.fun>"
  subject: "飲むだけで−15kg！？医師も絶句"
  body: |
    運動も食事制限も一切なし。寝ている間に脂肪がドバドバ、シミもポロッと。テレビで紹介され注文殺到、この画面を閉じると二度と500円では買えません。[在庫を確認](https://yaseru-sapuri.fun)
- label: spam
  from: "ゆうちょ銀行 <direct@jp-bank.kkwe.icu>"
  subject: "お取引目的等の確認のお願い（口座凍結予告）"
  body: |
    マネー・ローンダリング対策のため、お客さまの入出金を規制しました。解除には記号番号、暗証番号、ワンタイムパスワードを入力して下さい。[規制解除](https://jp-bank.kkwe.icu)
- label: ham
  from: "あや <aya.kondo@icloud.com>"
  subject: "Re: 土曜日どうする？"
  body: |
    11時に改札でいいよ！展覧会のチケットは私が取っとくね。借りてた本も持っていく。お昼、前に言ってたカレー屋さん行ってみない？
- label: spam
  from: "営業リスト販売 <list@houjin-data.work>"
  subject: "全国法人500万件のメールリストが9,800円"
  body: |
    テレアポ、FAX DM、フォーム営業に。社長名、携帯番号つき。富裕層名簿もございます。一括配信代行は1通0.1円から。今月限りの特価です。[サンプル請求](https://houjin-data.work)
- label: ham
  from: "e-Tax <info@e-tax.nta.go.jp>"
  subject: "還付金の処理状況に関するお知らせ"
  body: |
    e-Taxをご利用いただきありがとうございます。提出された申告について、還付金の処理状況を更新しました。内容はマイページの「還付・納税関係」からご確認いただけます。本メールは、メールアドレスを登録された方へ配信しております。
- label: spam
  from: "総務省 統計調査 <chousa@kokusei-kaitou.top>"
  subject: "国勢調査が未回答です。罰則の対象となります"
  body: |
    本日中に回答した方には記念品と給付金5万円を支給します。電話番号と認証コード、口座情報を入力してください。[回答する](https://kokusei-kaitou.top)
- label: ham
  from: "桜台自治会 <sakuradai.jichikai@gmail.com>"
  subject: "防災訓練と資源回収のお知らせ"
  body: |
    班長の皆様
    日曜9時から公園で防災訓練を行います。消火器の体験と炊き出しがありますので、軍手をご持参ください。雨天の場合は集会所です。
    資源回収は今月から第3水曜に変わります。回覧板でもお知らせください。
    会長 岡田
- label: spam
  from: "マッチング通知 <info@jukujo-club.love>"
  subject: "【新着】女性社長から謝礼50万円のお誘い"
  body: |
    あなたを指名しています。即会い・割り切り希望、完全無料で連絡先交換OK。無修正動画も見放題。[メッセージを開く](https://jukujo-club.love)
- label: ham
  from: "Kenji Ueda <ueda@kmail.plala.or.jp>"
  subject: "Re: [vim-jp] 保存時にカーソルが先頭へ飛ぶ"
  body: |
    上田です。自己解決しました。
    行末の空白を消す autocmd が原因でした。winsaveview で位置を保存して戻すようにしたら直りました。
    > 最小構成の vimrc でも再現しますか？
    この一言で切り分けできました。お騒がせしました。ありがとうございます。
- label: spam
  from: "水道局 <ryokin@suidou-oshirase.sbs>"
  subject: "給水停止執行のお知らせ"
  body: |
    再三の請求にも関わらず水道料金1,980円が未納です。明日断水を実施します。至急リンクから決済下さい。[料金を払う](https://suidou-oshirase.sbs)
- label: ham
  from: "楽天証券 <service@rakuten-sec.co.jp>"
  subject: "投信積立の約定のお知らせ"
  body: |
    積立設定に基づく買付注文が約定しました。口座区分はNISAつみたて投資枠、金額は30,000円です。取引報告書は電子交付されます。投資信託は元本が保証された商品ではありません。
- label: spam
  from: "社長 <president.office.jp@outlook.com>"
  subject: "至急対応"
  body: |
    今、会社にいますか。業務のため新しいLINEグループを作り、QRコードをこのメールに返信してください。他の人は招待しないこと。口座残高も知らせて。
- label: ham
  from: "ふるさとチョイス <info@furusato-tax.jp>"
  subject: "寄付のお申し込みを受け付けました"
  body: |
    池田様、北海道白糠町への12,000円の寄付を受け付けました。お礼の品は12月中旬に冷凍便で発送予定です。受領証明書とワンストップ特例申請書は自治体から別途郵送されます。
- label: spam
  from: "宝くじ当選事務局 <tousen@jumbo-kuji.click>"
  subject: "1等3億円にご当選されました"
  body: |
    応募不要の特別抽選であなたのアドレスが選ばれました。受取手続き費用としてギフトカード1万円分の番号をお送りください。
- label: spam
  from: "メルカリ <support@mercari-jp.ddfe.cc>"
  subject: "売上金が没収されます"
  body: |
    規約違反の疑いで利用を停止しました。異議がある場合、12時間内に本人確認書類とパスコードを提出ください。[申し立て](https://mercari-jp.ddfe.cc)
- label: ham
  from: "佐々木 浩 <sasaki@lit.tohoku.ac.jp>"
  subject: "卒論の中間発表について"
  body: |
    ゼミの皆さん
    発表は一人15分、質疑5分です。レジュメは前日の正午までに共有フォルダへ入れてください。先行研究の紹介だけで終わらないよう、自分の問いを最初に書くこと。就職活動で欠席する人は早めに相談してください。
    佐々木
- label: spam
  from: "仮想通貨アカデミー <coin@okuribito.vip>"
  subject: "1万円が1億円に。上場確定コインを極秘配布"
  body: |
    放置するだけで毎日配当、月利30％。すでに億り人が続出しています。審査なしの先行枠は今夜で締切！[無料で受け取る](https://okuribito.vip)
- label: ham
  from: "ドコモ <info@mydocomo.com>"
  subject: "料金プラン変更のお手続き完了"
  body: |
    お申し込みいただいたプランは来月1日から適用されます。家族割引はそのまま継続されます。お手続き内容はMy docomoの申込履歴でご覧いただけます。
- label: spam
  from: "請求担当 <keiri@yamada-kk.com.vn>"
  subject: "Re: 請求書送付の件"
  attach: ["請求書_0912.xlsm"]
  body: |
    お世話になります。添付をご確認し、「コンテンツの有効化」を押してください。パスワード：8841。宜しく御願いします。
- label: ham
  from: "山の道具 こだま <shop@kodama-outdoor.jp>"
  subject: "冬山フェアと登山靴の相談会"
  body: |
    こんにちは、スタッフの林です。先週の八ヶ岳はもう霜柱が立っていました。
    今週末から会員様は冬物ウェアが15％オフ。メリノウールの靴下、軽アイゼンも入荷しています。日曜は靴の相談会を開きますので、お使いの靴をお持ちください。ソールの張り替えは約1か月です。
    [入荷情報](https://kodama-outdoor.jp/news)
    定休日：水曜／メルマガの解除はこちら
- label: spam
  from: "開運鑑定 <uranai@kinun-up.site>"
  subject: "あなたに百年に一度の金運が来ています"
  body: |
    守護霊様からの緊急のお告げです。今すぐ「開運」と返信しないと不幸が訪れます。鑑定を受けた方はロト高額当選が続々。初回無料。
- label: spam
  from: "セゾンカード <net@saison-seikyu.xyz>"
  subject: "お引き落としができませんでした"
  body: |
    ご請求額98,420円が残高不足です。本日中に下記からPayPayで送金しない場合、ブラックリストに登録されます。[今すぐ送金](https://saison-seikyu.xyz)
- label: ham
  from: "管理会社 大成住宅 <kanri@taisei-jutaku.jp>"
  subject: "排水管清掃の日程"
  body: |
    302号室 吉田様。ご希望の19日午後で承りました。作業は15分ほどです。台所と洗面台の下を空けておいてください。
- label: spam
  from: "即日融資 <money@black-ok.work>"
  subject: "他社で断られた方も50万円まで"
  body: |
    審査なし、在籍確認なし、来店不要。クレジット枠の現金化は換金率98％！使っていない口座も高価買取。[申込](https://black-ok.work)
- label: ham
  from: "伊藤 <ito.haruka@minato-design.jp>"
  subject: "昨日はありがとうございました"
  attach: ["議事メモ.pdf"]
  body: |
    加藤様
    お忙しい中、打ち合わせのお時間をいただきありがとうございました。表紙はB案で進め、金曜に初校をお送りします。社員の方のお写真だけ、水曜までに頂戴できますと助かります。
    伊藤
- label: spam
  from: "サーバー管理者 <postmaster@webmail-jp.pages.dev>"
  subject: "受信できないメールが9通あります"
  body: |
    メールボックスの容量が一杯。配信を回復するには、パスワードを再検証します。さもないとアカウントは閉鎖。[メッセージを解放](https://webmail-jp.pages.dev)
- label: ham
  from: "図書館 <yoyaku@lib.city.setagaya.tokyo.jp>"
  subject: "予約資料のご用意ができました"
  body: |
    予約された資料2点を経堂図書館で取り置いています。期限は10月9日です。利用カードをお持ちください。
- label: spam
  from: "イオン 会員特典 <gift@aeon-kansha.buzz>"
  subject: "お米10kgと商品券が当たりました"
  body: |
    簡単なアンケートに答えるだけ！送料198円のみカードでご負担ください。残り3名様。[賞品を請求する](https://aeon-kansha.buzz)
- label: ham
  from: "兄 <takeshi.mori@nifty.com>"
  subject: "法事の件"
  body: |
    お寺に電話して、三回忌は6月8日の11時になった。食事はこっちで予約する。おばさんへの連絡だけ頼んでいいか。
- label: spam
  from: "在宅ワーク採用 <saiyo@kantan-job.top>"
  subject: "高額バイト 荷物を受け取るだけ 即日10万"
  body: |
    ホワイト案件、リスクなし、年齢経験不問。身分証の写真を送ってSignalで担当者に連絡してください。
- label: ham
  from: "Mai Fujita <mai.fujita@gmail.com>"
  subject: "[python-ml-jp] 仮想環境なのに ModuleNotFoundError"
  body: |
    はじめまして、藤田と申します。
    venv を作って pip install したのですが、Jupyter から import すると見つからないと言われます。ターミナルでは読み込めます。sys.executable を見ると別の Python を指していました。カーネルを登録し直せばよいのでしょうか。
    環境は macOS、Python 3.12 です。初歩的な質問で恐縮ですが、よろしくお願いします。
- label: spam
  from: "警視庁 <sousa@keishicho-jp.cyou>"
  subject: "あなたに逮捕状が出ています"
  body: |
    あなた名義の口座が資金洗浄に使われました。潔白を証明するため、保釈金を指定口座へ振り込んでください。守秘義務があり家族に話してはいけません。
- label: ham
  from: "チケットぴあ <info@pia.co.jp>"
  subject: "抽選結果のお知らせ"
  body: |
    お申し込みの東京交響楽団ニューイヤーコンサートは、S席2枚をご用意できました。代金は登録のカードで決済済みです。公演の1週間前からセブン-イレブンで発券できます。
- label: spam
  from: "ソフト激安堂 <soft@key-yasui.shop>"
  subject: "Office永久版1,280円、有料放送も見放題"
  body: |
    正規品同様プロダクトキー、改造カード大特価！月額不要で全チャンネル視聴。数量限定、早い者勝ち。[注文](https://key-yasui.shop)
- label: ham
  from: "学童クラブ <gakudo@niji-kids.or.jp>"
  subject: "夏休みの利用予定表"
  attach: ["予定表.xlsx"]
  body: |
    保護者各位。予定表を10日までにご提出ください。プールの日は水着とタオルに記名をお願いします。お迎えの方が変わる場合は連絡帳でお知らせください。
- label: spam
  from: "任天堂 <account@nintendo-kakin.icu>"
  subject: "ご購入ありがとうございます 29,800円"
  body: |
    海外の端末でゲームが購入されました。心当たりがない場合、2時間以内にカード情報を入力して返金を申請します。[注文をキャンセル](https://nintendo-kakin.icu)
