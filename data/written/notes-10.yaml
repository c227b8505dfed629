# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "母 <kazuko.m58@docomo.ne.jp>"
  subject: "荷物送ったよ"
  body: |
    お米とみかん、明日の午前中に着きます。お正月は帰ってくるの？風邪ひかないようにね。
- label: ham
  from: "健太 <kenta.ish@gmail.com>"
  subject: "振り込んどいた"
  body: |
    この前立て替えてもらった新幹線代、1万4千円返しました。遅くなってごめん！
- label: ham
  from: "美咲 <misaki.t@icloud.com>"
  subject: "今夜"
  body: |
    子どもたちは実家にお泊まりだよ。久しぶりに二人きりだね。早く帰ってきて、旦那さま♡
- label: ham
  from: "田村節子 <setsuko.tam@nifty.com>"
  subject: "お悔やみ申し上げます"
  body: |
    洋子さん、お母様のこと伺いました。学生の頃よく夕飯をご馳走になりましたね。どうか無理なさらないで。
- label: ham
  from: "大野 <ohno.shin@yahoo.co.jp>"
  subject: "三高野球部の大野です"
  body: |
    二十年ぶり！監督の古希祝いの件で、山下からアドレスを聞きました。お盆は地元に戻る？
- label: ham
  from: "あや <aya.kmr@gmail.com>"
  subject: "沖縄の写真"
  body: |
    アルバムにまとめたよ。みんなのも追加してね https://photos.app.goo.gl/o5Kn3
- label: ham
  from: "じいじ <shigeru.n@ocn.ne.jp>"
  subject: "合格おめでとう"
  body: |
    よく頑張ったな。ばあばと赤飯を炊きました。入学祝いはお母さんに預けておきます。
- label: ham
  from: "翔 <sho.ueda@ezweb.ne.jp>"
  subject: "お願い"
  body: |
    土曜、引っ越し手伝ってくれない？冷蔵庫だけでいいから。焼肉おごる。
- label: ham
  from: "由佳 <yuka.hs@gmail.com>"
  subject: "生まれました"
  attach: ["baby.jpg"]
  body: |
    今朝5時、3020gの女の子です。母子ともに元気。お姉ちゃんも伯母さんだよ。
- label: ham
  from: "拓海 <takumi.o@icloud.com>"
  subject: "教習所のお金"
  body: |
    父さん、残りの3万円だけ貸してください。バイト代が出たら返す。日曜に帰ったとき話します。
- label: ham
  from: "直樹 <naoki.fj@gmail.com>"
  subject: "会いたい"
  body: |
    単身赴任の部屋は寒いです。金曜の最終で帰るから、ぎゅっとさせて。
- label: ham
  from: "叔母 <michiyo.k@biglobe.ne.jp>"
  subject: "七回忌のこと"
  body: |
    来月12日の11時にお寺です。お膳の数を決めたいので、何人で来るか教えてね。
- label: ham
  from: "なつみ <natsumi.w@yahoo.co.jp>"
  subject: "温泉の精算"
  body: |
    宿とレンタカーで一人18,500円でした。PayPayでも今度会ったときでもOK！
- label: ham
  from: "父 <hiroshi.sg@plala.or.jp>"
  subject: "昔の写真"
  attach: ["scan02.jpg"]
  body: |
    押し入れから七五三のが出てきた。千歳飴を離さなかったのを思い出す。
- label: ham
  from: "里奈 <rina.mz@gmail.com>"
  subject: "入籍おめでとう！"
  body: |
    自分のことみたいに嬉しい！式の受付、もちろん引き受けるよ。
- label: ham
  from: "浩二 <koji.ab@softbank.ne.jp>"
  subject: "釣り"
  body: |
    明日4時に迎えに行く。餌は買ってあるから長靴だけ忘れずに。
- label: ham
  from: "さおり <saori.nk@docomo.ne.jp>"
  subject: "お迎え頼める？"
  body: |
    電車が止まってて保育園に間に合わない。先生には連絡済みです。ごめんね。
- label: ham
  from: "亮 <ryo.kt@outlook.jp>"
  subject: "今朝はごめん"
  body: |
    言いすぎた。プリン買って帰るから仲直りしてください。大好きだよ。
- label: ham
  from: "おばあちゃん <fumi.y@docomo.ne.jp>"
  subject: "おはなありがとう"
  body: |
    きれいなカーネーションがとどきました。げんかんにかざっています。またあそびにおいで。
- label: ham
  from: "兄 <daisuke.h@gmail.com>"
  subject: "運動会の動画"
  body: |
    重いので[ここ](https://xgf.nu/u7Dk)に上げた。リレーのアンカーが悠真です。母さんにも見せてやって。
- label: ham
  from: "真理 <mari.ok@icloud.com>"
  subject: "入金あったよ"
  body: |
    車検のとき貸した分、これで全部だね。困ったらまた姉ちゃんに言いなさい。
- label: ham
  from: "恵子 <keiko.sd@so-net.ne.jp>"
  subject: "お久しぶりです"
  body: |
    社宅でお隣だった恵子です。年賀状が戻ってきたので娘さんに連絡先を聞きました。お変わりない？
- label: ham
  from: "ゆう <yu.trd@gmail.com>"
  subject: "退院したって？"
  body: |
    よかった、ほっとした。買い物とか必要なら遠慮なく言って。
- label: ham
  from: "千夏 <chinatsu.e@yahoo.co.jp>"
  subject: "ココちゃんのこと"
  body: |
    寂しくなるね。最後までそばにいてもらえて幸せだったと思うよ。
- label: ham
  from: "誠 <makoto.iw@gmail.com>"
  subject: "結婚記念日"
  body: |
    十年ありがとう。初デートの店、7時に予約しました。今でも君が一番きれいです。
- label: ham
  from: "山口設備 <yamaguchi.setsubi@ocn.ne.jp>"
  subject: "給湯器のお見積り"
  attach: ["見積書.pdf"]
  body: |
    佐々木様、先日はお邪魔しました。交換工事は撤去費込みで税込168,000円です。ご検討ください。
- label: ham
  from: "小林工務店 <keiri@kobayashi-komu.jp>"
  subject: "ご入金の確認"
  body: |
    ウッドデッキ代金88,000円が期日を過ぎても確認できておりません。みなと信金 本店 普通0041827へお願いします。行き違いの際はご容赦ください。
- label: ham
  from: "もり歯科 <uketsuke@mori-shika-oji.jp>"
  subject: "明日のご予約"
  body: |
    15時30分より詰め物の装着です。月初めですので保険証をお持ちください。
- label: ham
  from: "中島自動車 <nakajima.motors@yahoo.co.jp>"
  subject: "車検完了"
  body: |
    タント仕上がりました。バッテリー交換を含め74,300円です。代車は給油不要です。
- label: ham
  from: "美容室ルポ <repos.hair@gmail.com>"
  subject: "いつものお客様へ"
  body: |
    おかげさまで五周年。今月はカットの方にヘッドスパを10分サービスします。
- label: ham
  from: "井上彩 <aya@inoue-illust.jp>"
  subject: "9月分請求書"
  attach: ["請求書.pdf"]
  body: |
    お世話になっております。挿絵6点分をお送りします。源泉徴収後の金額を月末までにお振込みください。
- label: ham
  from: "さくら動物病院 <info@sakura-ah-noda.jp>"
  subject: "モモちゃんのお薬"
  body: |
    フィラリアのお薬と療法食をご用意しました。診療時間内にお越しください。
- label: ham
  from: "お直し工房いと <ito.onaoshi@gmail.com>"
  subject: "仕上がりました"
  body: |
    スーツの裾上げとウエスト出し、3,300円です。引換券をご持参ください。
- label: ham
  from: "原ピアノ教室 <hara.piano@nifty.com>"
  subject: "お月謝について"
  body: |
    今月分がまだのようでしたので、次回結衣ちゃんに持たせてください。発表会の曲も決めましょう。
- label: ham
  from: "植木の松田 <matsuda.ueki@docomo.ne.jp>"
  subject: "剪定の日程"
  body: |
    雨の予報なので木曜に延期させてください。朝8時に二人で伺います。
- label: ham
  from: "岡田税理士事務所 <okada@okada-zei.jp>"
  subject: "申告が終わりました"
  attach: ["控え.pdf"]
  body: |
    控えを添付します。還付金は三週間ほどで入る見込みです。領収書は郵送でお返しします。
- label: ham
  from: "菓子工房こむぎ <komugi.cake@gmail.com>"
  subject: "ケーキのご予約"
  body: |
    苺の5号、卵不使用で承りました。お渡しは23日16時です。
- label: ham
  from: "サイクル西 <cycle.nishi@yahoo.co.jp>"
  subject: "修理できました"
  body: |
    後輪のタイヤとチューブ交換で4,800円です。水曜は定休です。
- label: ham
  from: "高橋農園 <takahashi.nouen@plala.or.jp>"
  subject: "新米のご案内"
  body: |
    稲刈りが終わりました。毎年ご注文の皆様は送料据え置きです。今年も玄米20キロでよろしいですか。
- label: ham
  from: "写真室ひかり <studio@hikari-shashin.jp>"
  subject: "お宮参りのお写真"
  body: |
    [こちら](https://hikari-shashin.jp/g/84)から台紙に入れる3枚をお選びください。
- label: ham
  from: "藤井整骨院 <fujii.seikotsu@gmail.com>"
  subject: "空きが出ました"
  body: |
    ご希望だった土曜10時にキャンセルがありました。お取りしましょうか。
- label: ham
  from: "畳の石川 <ishikawa.tatami@biglobe.ne.jp>"
  subject: "表替えの件"
  body: |
    六畳で42,000円です。朝お預かりして夕方納めます。タンスはこちらで動かします。
- label: ham
  from: "メガネの青木 <mise@megane-aoki.jp>"
  subject: "レンズ入荷"
  body: |
    遠近両用が出来上がりました。掛け具合を調整しますのでご来店ください。
- label: ham
  from: "野口翻訳 <noguchi.trans@outlook.jp>"
  subject: "再度のお願い"
  body: |
    6月納品分の55,000円が未入金のままです。恐れ入りますが、お支払い予定日をお知らせいただけますか。
- label: ham
  from: "古書みずの <mizuno.kosho@gmail.com>"
  subject: "お探しの本"
  body: |
    ご依頼の全集の第三巻が入りました。函に少し傷みがあり2,500円です。取り置きしておきます。
- label: ham
  from: "清水電器 <shimizu.denki@ocn.ne.jp>"
  subject: "エアコン取付"
  body: |
    明日13時頃に伺います。室外機の周りを空けておいてください。
- label: ham
  from: "花屋つぼみ <hana@tsubomi-fl.jp>"
  subject: "お届け完了"
  attach: ["hana.jpg"]
  body: |
    ご注文のアレンジを先ほどご本人にお渡ししました。写真を添えます。
- label: ham
  from: "時計修理 堀 <hori.tokei@yahoo.co.jp>"
  subject: "お振込み御礼"
  body: |
    ご入金を確認しました。腕時計は本日発送、領収書を同封しております。
- label: ham
  from: "学習塾みらい <juku@mirai-kawagoe.jp>"
  subject: "冬期講習"
  body: |
    在塾生は教材費のみで一講座追加できます。面談の際にご希望をお聞かせください。
- label: ham
  from: "クリーニング白井 <shirai.clean@gmail.com>"
  subject: "お着物の染み抜き"
  body: |
    袖の染みはきれいに落ちました。いつでもお渡しできます。
