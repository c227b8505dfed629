# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Amazon.co.jp <account@xkqmwe.cn>"
  subject: "【重要】お支払い方法の更新が必要です"
  body: |
    お客様のプライム会費のお支払いが承認されませんでした。24時間以内にご確認がない場合、アカウントの利用を制限させていただきます。
    [支払い情報を更新する](https://amzn-jp.xkqmwe.cn)
- label: spam
  kind: phishing
  from: "ヤマト運輸 <info@rbtzul.top>"
  subject: "お荷物お届けのお知らせ（住所不明）"
  body: |
    宛先に誤りがあり、お荷物を持ち帰りました。48時間以内に配送情報を更新してください。再配達料50円がかかります。
    [再配達を依頼](https://kuroneko.rbtzul.top)
- label: spam
  kind: phishing
  from: "三井住友カード <vpass@hnqdy7.com>"
  subject: "【緊急】ご利用確認のお願い"
  body: |
    ご本人様のご利用かどうか確認したいお取引があり、カードのご利用を一部制限しました。カード番号と暗証番号をご入力ください。
    [ご利用確認はこちら](https://smbc-v.hnqdy7.com)
- label: spam
  kind: phishing
  from: "ETC利用照会サービス <etc@wplsa.cfd>"
  subject: "解約予告のお知らせ"
  body: |
    420日間ログインがないため、登録が自動的に解約されます。継続をご希望の方は本日中にお手続きください。
    [ログイン](https://etc-meisai.wplsa.cfd)
- label: spam
  kind: phishing
  from: "ANAマイレージクラブ <mile@zvtko.icu>"
  subject: "マイルの有効期限が迫っています"
  body: |
    未加算の9,850マイルが本日失効します。会員情報とクレジットカードを確認のうえ、手動で加算してください。
    [マイルを受け取る](https://ana.zvtko.icu)
- label: spam
  kind: phishing
  from: "国税庁 <e-tax@gmrux.sbs>"
  subject: "未払い税金のお知らせ（最終通知）"
  body: |
    あなたの所得税40,000円が納付されていません。期限までに納付なき場合、給与等の差押処分に着手致します。
    [お支払いへ](https://nta.gmrux.sbs)
- label: spam
  kind: phishing
  from: "SBI証券 <alert@qlfe82.cn>"
  subject: "多要素認証の設定が未完了です"
  body: |
    不正アクセス対策のため、本日中に設定されない口座は取引と出金を停止します。取引パスワードをご用意ください。
    [今すぐ設定](https://sbisec.qlfe82.cn)
- label: spam
  kind: phishing
  from: "東京電力 <bill@yunvor.shop>"
  subject: "電気料金未払いによる供給停止について"
  body: |
    料金3,280円のお支払いが確認できません。明日より送電を停止いたします。
    [至急お支払いください](https://tepco.yunvor.shop)
    ※本メールは送信専用です。
- label: spam
  kind: bait
  from: "当選事務局 <win@atarix.click>"
  subject: "おめでとうございます！10万円分のギフト券当選"
  body: |
    あなたのアドレスが選ばれました。簡単なアンケートに答えて受け取りを完了してください。本日23:59まで。
    [受け取る](https://atarix.click)
- label: spam
  kind: bait
  from: "みさき <misaki@deai-hana7.net>"
  subject: "今夜会えませんか？"
  body: |
    近所に住む34歳です。主人が単身赴任で寂しくて…写真を載せたので見てください。登録は無料です。
    [メッセージを読む](https://deai-hana7.net)
- label: spam
  kind: bait
  from: "投資の達人 <info@kabu-gokui.vip>"
  subject: "来週3倍になる銘柄を無料公開"
  body: |
    勝率96％のAIが選んだ急騰株をLINE限定で配信中。元手5万円で月収100万円の方が続出。先着50名。
    [LINEに追加](https://kabu-gokui.vip)
- label: spam
  kind: bait
  from: "激安ブランド <sale@kopiya88.top>"
  subject: "ロレックス・ヴィトン 90％OFF"
  body: |
    最高級N級品を工場直販。本物と見分けがつきません。全国送料無料、代引き対応。
    [商品一覧](https://kopiya88.top)
- label: spam
  kind: bait
  from: "健康通信 <news@yaserun.site>"
  subject: "飲むだけで1ヶ月－12kg"
  body: |
    運動も食事制限も不要。医師も驚いた話題のサプリが今だけ初回500円。
    [在庫を確認](https://yaserun.site)
    配信停止は[こちら](https://yaserun.site/t)
- label: spam
  kind: outreach
  from: "集客支援 佐藤 <sato@webnobi-pr.biz>"
  subject: "ホームページご担当者様"
  body: |
    突然のご連絡失礼します。貴社サイトを検索1位にするSEO対策と、企業リスト80万件を特価でご案内中です。ご興味があればご返信ください。
- label: spam
  kind: fraud
  from: "採用担当 <zaitaku.job5590@gmail.com>"
  subject: "スマホで日給3万円の在宅ワーク"
  body: |
    動画にいいねを押すだけ。未経験歓迎、即日払い。ご希望の方はLINE ID: job55x0 を追加してください。
- label: spam
  kind: fraud
  from: "不明 <a@drelvo.ru>"
  subject: "アカウントからの支払いが未完了です"
  body: |
    残念なお知らせです。あなたの端末に侵入し、カメラで録画しました。48時間以内に20万円分のビットコインを送らなければ連絡先全員に公開します。
    bc1qjp0oinv28wk
