# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "母 <kazuko.t0312@docomo.ne.jp>"
  subject: "荷物送りました"
  body: |
    お米とみかんを送りました。明日の午前中に着くそうです。お正月はいつ帰ってくるの？寒くなったから風邪をひかないようにね。
- label: ham
  kind: small-business
  from: "山下工務店 <info@yamashita-koumuten.jp>"
  subject: "お見積書の送付"
  attach: ["見積書.pdf"]
  body: |
    佐々木様

    先日は現地調査にお立ち会いいただき、ありがとうございました。外壁塗装は足場代込みで税込86万円となります。ご検討のほどよろしくお願いいたします。

    山下
- label: ham
  kind: personal
  from: "ゆうこ <yuko.m@icloud.com>"
  subject: ""
  attach: ["IMG_4102.jpeg"]
  body: |
    桜、満開だよ。

    iPhoneから送信
- label: ham
  kind: work
  from: "中村健 <nakamura@towa-seiki.co.jp>"
  subject: "Re: 納期のご相談"
  body: |
    高橋様

    いつもお世話になっております。工場に確認したところ、200個は15日に先行出荷できます。残りは翌週でもよろしいでしょうか。

    > 少しでも前倒しできると助かります。
- label: ham
  kind: personal
  from: "兄 <hiroshi.k@nifty.com>"
  subject: "父さんの相続の件"
  body: |
    司法書士から遺産分割協議書が届いた。預金は三人で等分、家は母さん名義で進める。法事のときに実印と印鑑証明を持ってきてくれ。
- label: ham
  kind: personal
  from: "翔太 <shota.n@gmail.com>"
  subject: "会いたいな"
  body: |
    今日は声が聞けてうれしかった。転勤してまだ一か月なのに、もう一年くらい会ってない気がする。金曜の新幹線で帰るね。大好きだよ。
- label: ham
  kind: work
  from: "小林彩 <aya.kobayashi@outlook.jp>"
  subject: "事務職応募の件"
  attach: ["履歴書.pdf", "職務経歴書.pdf"]
  body: |
    採用ご担当者様

    突然のご連絡失礼いたします。貴社の求人を拝見し、応募いたしました。経理事務を四年経験しております。面接の機会をいただけますと幸いです。
- label: ham
  kind: small-business
  from: "デザイン室あおば <aoba@aoba-design.jp>"
  subject: "10月分ご請求書"
  attach: ["請求書.pdf"]
  body: |
    森田様

    チラシ制作費55,000円の請求書をお送りします。月末までに下記へお振込みをお願いいたします。

    七十七銀行 一番町支店 普通 5204418

    恐れ入りますが手数料はご負担ください。
- label: ham
  kind: personal
  from: "井上正夫 <m-inoue@mub.biglobe.ne.jp>"
  subject: "ご無沙汰しております"
  body: |
    拝啓　秋も深まってまいりましたが、お変わりありませんか。私は退職後、畑仕事に精を出しております。来月上京しますので、久しぶりに一献いかがでしょう。敬具
- label: ham
  kind: personal
  from: "たく <taku0909@ezweb.ne.jp>"
  subject: "これ見て"
  body: |
    https://youtu.be/n5Hc8Wq2RzA うちの犬と同じ寝方w
- label: ham
  kind: work
  from: "担任 松本 <matsumoto@wakaba-youchien.jp>"
  subject: "遠足について"
  body: |
    保護者の皆様

    金曜日は九時に園庭集合です。お弁当、水筒、敷物を持たせてください。雨天の場合は通常保育となります。
- label: ham
  kind: small-business
  from: "田辺印刷 経理 <keiri@tanabe-print.co.jp>"
  subject: "ご入金の確認"
  body: |
    岡田様

    先月納品した封筒の代金につきまして、本日時点で入金が確認できておりません。お手数ですがご確認ください。行き違いの際はご容赦願います。
- label: ham
  kind: personal
  from: "大輔 <daisuke.s@yahoo.co.jp>"
  subject: "お金ありがとう"
  body: |
    姉ちゃん、借りてた引っ越し代のうち三万円を今日振り込んだよ。残りはボーナスで返します。本当に助かった。
- label: ham
  kind: personal
  from: "恵子 <keiko.w@softbank.ne.jp>"
  subject: "検査の結果"
  body: |
    心配かけたけど、異常なしでした。血圧の薬だけ続けて、少し体重を落としなさいって。来週から一緒に歩かない？
- label: ham
  kind: small-business
  from: "民宿はまかぜ <yado@hamakaze-izu.jp>"
  subject: "Re: 宿泊の問い合わせ"
  body: |
    石井様

    八月三日、和室をご用意できます。一泊二食でお一人9,800円です。お子様の卵アレルギーも承知しました。駅までお迎えにあがります。
- label: ham
  kind: work
  from: "斉藤 <saito@hokuto-butsuryu.co.jp>"
  subject: "【至急】会議室変更"
  body: |
    本日14時の打ち合わせは5階に変更になりました。先方が一名増えるので、資料をもう一部印刷しておいてください。
- label: ham
  kind: personal
  from: "まい <mai.h@gmail.com>"
  subject: "旅行の写真"
  body: |
    [アルバム](https://photos.app.goo.gl/Ky7w2Pn)にまとめたよ！温泉最高だったね。レンタカー代は一人3,200円でお願いします。
- label: ham
  kind: small-business
  from: "さくら歯科 <uketsuke@sakura-shika-mito.jp>"
  subject: "ご予約変更のお願い"
  body: |
    木村様、申し訳ございませんが、院長の都合により火曜日は休診となりました。木曜の16時はいかがでしょうか。
- label: ham
  kind: personal
  from: "少年野球 父母会 <kondo.fam@ocn.ne.jp>"
  subject: "日曜の試合"
  body: |
    七時半に河川敷グラウンド集合です。車出しは近藤と原田さん。暑くなるので飲み物は多めにお願いします。今月の部費も集めます。
- label: ham
  kind: small-business
  from: "藤田真理 <mari.fujita@gmail.com>"
  subject: "修理について"
  body: |
    はじめまして。祖父の形見の腕時計が動かなくなりました。五十年ほど前の手巻きですが、見ていただけますか。おおよその費用も教えてください。
- label: ham
  kind: personal
  from: "清水洋子 <yoko-s@jcom.home.ne.jp>"
  subject: "お悔やみ申し上げます"
  body: |
    お母様のこと、伺いました。いつも優しく迎えてくださったお顔が浮かびます。どうか無理をなさらないでね。返信は不要です。
- label: ham
  kind: work
  from: "税理士 大野 <ohno@ohno-tax.jp>"
  subject: "確定申告の資料"
  body: |
    前田様

    医療費の領収書と保険料の控除証明書がまだのようです。現時点で約四万円の還付見込みです。

    本メールは機密情報を含みます。誤って受信された場合は削除をお願いします。
- label: ham
  kind: personal
  from: "けんじ <kenji.o@au.com>"
  subject: "Re: 今夜"
  body: |
    了解、改札で待ってる。
- label: ham
  kind: small-business
  from: "丸山自動車 <seibi@maruyama-auto.jp>"
  subject: "車検が終わりました"
  body: |
    加藤様、バッテリーとワイパーを交換し、合計78,400円です。代車はそのまま乗ってきてください。土曜も営業しています。
- label: ham
  kind: personal
  from: "じいじ <shigeru1946@plala.or.jp>"
  subject: "合格おめでとう"
  body: |
    はるとくん、よくがんばったね。おばあちゃんと万歳しました。入学祝いは自転車でいいかな。春休みに遊びにおいで。
- label: ham
  kind: work
  from: "吉田 <yoshida@mirai-foods.co.jp>"
  subject: "議事録"
  attach: ["議事録.docx"]
  body: |
    お疲れさまです。本日の議事録を添付します。試作品は甘さを抑えて再提出、発売時期は次回決定となりました。修正があれば明日までにお願いします。
- label: ham
  kind: personal
  from: "三班 班長 西村 <nishimura3@so-net.ne.jp>"
  subject: "町内清掃"
  body: |
    日曜の朝八時から側溝の掃除をします。軍手をご持参ください。回覧板がどこかで止まっているようですので、ご確認をお願いします。
- label: ham
  kind: personal
  from: "なな <nana.k@gmail.com>"
  subject: "着いたよ"
  attach: ["空港.jpg"]
  body: |
    無事バンクーバーに到着！ホストファミリーは優しいし、ご飯もおいしい。時差ぼけで眠いから、また明日電話するね。
- label: ham
  kind: small-business
  from: "青木りんご園 <aoki@aoki-ringo.jp>"
  subject: "発送しました"
  body: |
    毎年ご注文ありがとうございます。ふじ五キロを本日発送しました。今年は小ぶりですが蜜がよく入っています。おまけのジャムもどうぞ。
- label: ham
  kind: work
  from: "長谷川 <hasegawa@seinan-tech.ac.jp>"
  subject: "卒論の草稿"
  body: |
    読みました。考察が結果の繰り返しになっています。先行研究との違いを書き足して、水曜に研究室へ来てください。
- label: ham
  kind: personal
  from: "りょう <ryo.t@hotmail.co.jp>"
  subject: "チケット当選！"
  body: |
    ダメ元で申し込んだライブ、二枚当たった！六月十日の土曜だけど空いてる？代金は当日でいいよ。
- label: ham
  kind: personal
  from: "おばちゃん <setsuko.y@yahoo.co.jp>"
  subject: "煮物の作り方"
  body: |
    大根は米のとぎ汁で下ゆでして、だし、みりん、しょうゆで弱火で三十分。一度冷ますと味がしみますよ。
- label: ham
  kind: work
  from: "池田 <ikeda@sanwa-setsubi.co.jp>"
  subject: "本日お休みします"
  body: |
    おはようございます。子どもが熱を出したため、有給をいただきます。午後の点検は村上さんに引き継ぎました。
- label: ham
  kind: small-business
  from: "みどり不動産 <kanri@midori-fudosan.jp>"
  subject: "給湯器の交換"
  body: |
    203号室 山口様

    大家さんの了承が取れました。十二日の午前に業者が伺います。費用のご負担はありません。更新書類もその際にお預かりします。
- label: ham
  kind: personal
  from: "さき <saki.i@icloud.com>"
  subject: "Fwd: お店の予約"
  body: |
    ここにしたよ。お父さんにはまだ内緒ね。

    > 還暦のお祝い、六名様、個室で承りました。
- label: ham
  kind: work
  from: "橋本 <hashimoto@kaede-sekkei.jp>"
  subject: "図面データ"
  body: |
    容量が大きいため、こちらからダウンロードをお願いします。
    https://xgf.nu/a8Kq2
    階段の位置を修正しております。パスワードは別途お送りします。
- label: ham
  kind: personal
  from: "光明寺 <jushoku@komyoji-nara.jp>"
  subject: "三回忌のご法要"
  body: |
    ご依頼の件、五月十八日の十一時より本堂にてお勤めいたします。お位牌とお写真をお持ちください。合掌
- label: ham
  kind: personal
  from: "夫 <makoto.a@docomo.ne.jp>"
  subject: ""
  body: |
    帰りに牛乳買っていくね。ほかに何かいる？
- label: ham
  kind: small-business
  from: "ピアノ教室 野村 <nomura@nomura-piano.jp>"
  subject: "発表会のご案内"
  body: |
    ひなちゃんの出番は七番目、二時頃です。参加費は来月のお月謝と一緒で構いません。左手がとても上手になりましたね。
- label: ham
  kind: work
  from: "幹事 福田 <fukuda@nissho-kizai.co.jp>"
  subject: "送別会の出欠"
  body: |
    部長の送別会を二十八日に行います。会費は記念品代込みで五千円です。金曜までにご記入ください。https://chouseisan.com/s?h=4f9a27c1
- label: ham
  kind: small-business
  from: "原由美 <yumi.hara@nifty.com>"
  subject: "届いた商品について"
  attach: ["皿.jpg"]
  body: |
    昨日受け取ったお皿のうち、一枚の縁が欠けていました。写真を添付します。交換していただけますでしょうか。
- label: ham
  kind: personal
  from: "智也 <tomoya.e@gmail.com>"
  subject: "生まれました"
  attach: ["baby.jpg"]
  body: |
    今朝五時、3120グラムの女の子です。母子ともに元気です！
- label: ham
  kind: personal
  from: "あや <aya.f@yahoo.ne.jp>"
  subject: "昨日はごめん"
  body: |
    言いすぎました。心配してくれてたのはわかってるのに。週末、ケーキ持って謝りに行ってもいい？
- label: ham
  kind: small-business
  from: "こもれび動物病院 <info@komorebi-ah.jp>"
  subject: "ミケちゃんの様子"
  body: |
    点滴のあと、ご飯を半分食べてくれました。この調子なら明日退院できます。お迎えの時間をお知らせください。
- label: ham
  kind: personal
  from: "同窓会幹事 宮本 <miyamoto.j@gmail.com>"
  subject: "久しぶり！"
  body: |
    三年二組の宮本です。卒業二十年ということで、お盆に集まることになりました。担任の先生も来てくれるそうです。陽子の連絡先、知ってたら教えて。
