# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "母 <kazuko-m.0315@docomo.ne.jp>"
  subject: "荷物送りました"
  body: |
    お米とみかんを送りました。明日の午前中に届くそうです。下のほうのみかんから先に食べてね。お正月はいつ帰るか、決まったら教えてください。
- label: ham
  kind: small-business
  from: "有限会社森田設備 <info@morita-setsubi.jp>"
  subject: "ご請求書の送付（給湯器交換）"
  attach: ["請求書_1108.pdf"]
  body: |
    佐々木様
    先日はありがとうございました。請求書を添付いたします。月末までに下記へお振込みをお願いいたします。
    金額：148,500円（税込）
    群馬銀行 高崎支店 普通 0482716 ユ）モリタセツビ
    森田
- label: ham
  kind: personal
  from: "t.k-1951.yama@ezweb.ne.jp"
  subject: ""
  attach: ["DSC_0214.JPG"]
  body: ""
- label: ham
  kind: personal
  from: "ゆうた <yuta0822@gmail.com>"
  subject: "ここどう？"
  body: |
    https://tabelog.com/tokyo/A1319/A131905/13204871/
- label: ham
  kind: personal
  from: "中村彩 <aya_nkmr@yahoo.co.jp>"
  subject: "旅行の精算"
  attach: ["箱根.xlsx"]
  body: |
    おつかれ〜！計算したら一人18,400円でした。PayPayでも振込でもOKです。みほはレンタカー代を出してくれたから9,000円で大丈夫。また行こうね♪
- label: ham
  kind: small-business
  from: "あおば歯科 <uketsuke@aoba-shika-sendai.jp>"
  subject: "ご予約変更のお願い"
  body: |
    高橋様
    院長の都合により、14日午後を休診とさせていただくことになりました。申し訳ございませんが、16日の同じ時間はいかがでしょうか。仮のふたが取れた場合はすぐお電話ください。
- label: ham
  kind: small-business
  from: "大野 <ohno-s@mub.biglobe.ne.jp>"
  subject: "今月分のお家賃について"
  body: |
    203号室 林様
    大家の大野です。今月分の入金がまだ確認できておりません。お忙しいと思いますが、ご確認ください。行き違いでしたらすみません。廊下の電球は替えておきました。
- label: ham
  kind: personal
  from: "けんじ <kenji.f@i.softbank.jp>"
  subject: "Re: 土曜"
  body: |
    了解、5時に迎えに行く。エサは途中で買おう。

    > 波は大丈夫そう。竿一本貸してくれる？
- label: ham
  kind: small-business
  from: "藤井税理士事務所 <fujii@fujii-zeimu.jp>"
  subject: "【至急】還付金の口座確認"
  attach: ["申告書控_案.pdf"]
  body: |
    松本様
    申告書ができました。還付額は62,340円です。受取口座は昨年と同じゆうちょでよろしいでしょうか。明日提出したいので、本日中にお返事いただけると助かります。
    藤井
- label: ham
  kind: personal
  from: "南小PTA 石川 <ishikawa.mama3@gmail.com>"
  subject: "旗当番の交代"
  body: |
    はじめまして、2組の石川です。名簿を見てご連絡しました。下の子の健診と重なってしまい、来週火曜の当番を木曜と代わっていただけないでしょうか。急なお願いですみません。
- label: ham
  kind: personal
  from: "山口真理 <mari.ymgc@outlook.jp>"
  subject: "運動会の写真"
  body: |
    お義母さん、先日はお弁当ありがとうございました。写真をまとめたので[こちら](https://photos.app.goo.gl/k8Wn3TqZr5)を押してみてください。リレーの動画もあります。
- label: ham
  kind: small-business
  from: "小林畳店 <kobayashi-tatami@ocn.ne.jp>"
  subject: "お見積り"
  attach: ["見積書.pdf"]
  body: |
    六畳の表替え、国産い草で52,800円です。家具の移動は無料でやります。朝お預かりして夕方には納められます。ご検討ください。
- label: ham
  kind: personal
  from: "さき <saki.o@icloud.com>"
  subject: "印刷おねがい"
  attach: ["受験票.pdf"]
  body: |
    iPhoneから送信
- label: ham
  kind: personal
  from: "緑町自治会 <midori-jichi@nifty.com>"
  reply_to: "h.endo1948@nifty.com"
  subject: "清掃と会費集金"
  body: |
    各位
    日曜8時より側溝の清掃を行います。軍手をご持参ください。雨天中止です。終了後に年会費3,600円を集めますので、お釣りのないようお願いします。
    三班 遠藤
- label: ham
  kind: small-business
  from: "keiri@maruyoshi-shiki.co.jp"
  subject: "8月分お支払いのご確認"
  body: |
    菓子工房こむぎ 御中
    いつもお世話になっております。化粧箱500枚分の41,800円につきまして、本日時点でご入金が確認できておりません。お手数ですが、ご予定をお知らせいただけますでしょうか。
    経理 吉田
- label: ham
  kind: personal
  from: "井上（旧姓 原） <tomoko.i77@hotmail.co.jp>"
  subject: "覚えてますか？"
  body: |
    突然ごめんなさい。吹奏楽部で一緒だった智子です。アドレスは恵ちゃんから聞きました。顧問の西先生が三月で退職されるので、みんなで集まろうと話しています。よかったらお返事ください。
- label: ham
  kind: personal
  from: "浩二 <koji_s@jcom.home.ne.jp>"
  subject: "Fwd: ご予約確定"
  body: |
    親父の古希の宿、取れたよ。椅子席にしてもらった。

    ---------- 転送メッセージ ----------
    10月12日 1泊 大人5名 夕朝食付 合計93,500円（現地払い）
- label: ham
  kind: small-business
  from: "田辺モータース <tanabe-motors@plala.or.jp>"
  subject: "車検終わりました"
  body: |
    タントの車検、完了しました。ワイパーとバッテリーを交換して合計78,200円です。代車のガソリンはそのままで結構です。
- label: ham
  kind: personal
  from: "岡田節子 <setsuko.okd@so-net.ne.jp>"
  subject: "ご無沙汰しております"
  body: |
    朝晩めっきり冷えるようになりましたが、お変わりありませんか。
    主人の一周忌も済み、ようやく少し落ち着きました。その節は温かいお手紙をありがとうございました。主人が植えた柿が今年はたくさん実をつけ、一人では食べきれません。ご迷惑でなければ少しお送りしたいのですが、ご住所は以前のままでしょうか。
    春になったら、また絵手紙の教室にも顔を出すつもりです。どうぞご自愛ください。
- label: ham
  kind: small-business
  from: "m.hrt0409@gmail.com"
  subject: "体験レッスンについて"
  body: |
    ホームページを拝見しました。5歳の娘にピアノを習わせたいのですが、平日夕方に空きはありますか。家には電子ピアノしかありません。月謝も教えていただけると幸いです。
    平田
- label: ham
  kind: personal
  from: "りな <rina-rina.22@au.com>"
  subject: "当選した！！！"
  body: |
    ドーム当たったよ😭✨ 2枚！！明日までに入金だから先に払っとくね。絶対休み取ってよ！
- label: ham
  kind: small-business
  from: "デザイン室ノギ <nogi@nogi-design.com>"
  subject: "メニュー表データ納品"
  attach: ["menu_0520.zip"]
  body: |
    川村様
    修正版をお送りします。zipのパスワードは別メールでお知らせします。写真の元データは https://xgf.nu/a7KpQ に置きました（7日間有効）。ランチの価格だけ再度ご確認ください。
- label: ham
  kind: personal
  from: "父 <masao1950@softbank.ne.jp>"
  subject: "えきについた"
  body: ""
- label: ham
  kind: small-business
  from: "つくし保育園 <hoiku@tsukushi-en.ed.jp>"
  subject: "はるとくんのお熱"
  body: |
    お電話がつながらなかったのでメールで失礼します。お昼寝のあと38.2度ありました。水分は取れていますが、早めのお迎えをお願いできますか。
    担任 木下
- label: ham
  kind: personal
  from: "まい <mai_mai1103@ymobile.ne.jp>"
  subject: "アドレス変えました"
  body: |
    携帯を乗り換えたので登録お願いします。番号はそのままです。
    テニスサークルの斉藤麻衣
- label: ham
  kind: small-business
  from: "丸山農園 <ringo@maruyama-nouen.net>"
  subject: "Re: 今年もお願いします"
  body: |
    毎年ありがとうございます。ふじは20日ごろ発送します。送料込み4,600円、振込用紙は箱に入れます。傷ありを少しおまけしますね。

    > 5キロを一箱、自宅用でお願いします。
- label: ham
  kind: personal
  from: "大輔 <dai.k1988@gmail.com>"
  subject: "昨日はすまん"
  body: |
    タクシー代借りたままだった。5000円だっけ？口座教えてくれたら今日振り込む。あと俺のメガネ知らない？
- label: ham
  kind: small-business
  from: "西製作所 西 <nishi@nishi-ss.co.jp>"
  subject: "注文書"
  attach: ["20240613091522.pdf"]
  body: |
    お世話になります。添付の通りお願いします。材質は前回と同じSUS304、納期が厳しければ電話ください。
- label: ham
  kind: personal
  from: "草野球 佐野 <sano18@dion.ne.jp>"
  subject: "忘年会の出欠"
  body: |
    今季も2勝9敗、お疲れさまでした。会費4,500円で駅前の鳥よしです。金曜までに入力お願いします。
    https://chouseisan.com/s?h=4be19c07d2
- label: ham
  kind: personal
  from: "美穂 <miho.t@me.com>"
  subject: "今夜"
  body: |
    残業になりそう。冷蔵庫のカレー温めて先に食べてて。洗濯物だけ取り込んでおいてくれると嬉しい🙏
