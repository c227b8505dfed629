# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "三井住友カード <info@vpass-kakunin.qzhwl.cn>"
  subject: "【重要】カードご利用制限のお知らせ"
  body: |
    このたび、ご本人様のご利用かどうかを確認させていただきたいお取引がありましたので、誠に勝手ながら、カードのご利用を一部制限させていただきました。
    24時間以内にご回答いただけない場合、永久に停止されることもございます。
    [ご利用確認はこちら](https://vpass-kakunin.qzhwl.cn)
- label: ham
  from: "楽天カード株式会社 <info@mail.rakuten-card.co.jp>"
  subject: "カード利用のお知らせ(本人ご利用分)"
  body: |
    森田 彩 様
    カードのご利用内容をお知らせいたします。
    利用日：2025/05/12
    利用先：マルエツ
    支払方法：1回
    利用金額：3,482円
    支払月：2025/06
    獲得予定ポイント：34ポイント
    明細は楽天e-NAVIまたはアプリでご覧いただけます。加盟店からの売上情報の到着状況により、通知が遅れる場合がございます。
- label: spam
  from: "ETC利用照会サービス <etc@meisai-jp.bfkx.top>"
  subject: "解約予告のお知らせ（ETC）"
  body: |
    450日間ログインがないため、お客様のIDは自動的に解約されます。未払いの通行料金があります。至急お支払い情報を更新してください。[ログイン](https://meisai-jp.bfkx.top)
- label: spam
  from: "国税庁 <e-tax@nozei-annai.cyou>"
  subject: "税務署からのお知らせ【差押最終通知】"
  body: |
    あなたの所得税について、これまで自主的に納付されるよう催促してきましたが、まだ納付されておりません。最終期限までに納付がないときは、不動産、自動車、給料などの差押処分に着手致します。
    滞納金合計：40,000円
    納付期限：本日（延長不可）
    電子マネーのみ対応。[お支払いへ](https://nozei-annai.cyou)
- label: ham
  from: "中村 健 <nakamura@kitahama-seiki.co.jp>"
  subject: "Re: 試作品の納期について"
  attach: ["図面_rev3.pdf"]
  body: |
    東和電装 小林様
    いつもお世話になっております。北浜精機の中村です。
    ご指摘の穴位置を修正した図面をお送りします。材料の入荷が来週火曜になるため、納品は20日でいかがでしょうか。お急ぎでしたら、5個だけ先に仕上げることも可能です。
    ご検討のほど、よろしくお願いいたします。
    北浜精機 製造部 中村 健
- label: spam
  from: "美咲 <misaki@himitsu-deai.xyz>"
  subject: "今夜、会えませんか？♡"
  body: |
    32歳の人妻です。主人が単身赴任で寂しくて…ホテル代は私が出します。大人の関係、ダメですか？[写真を見る](https://himitsu-deai.xyz/m)
- label: ham
  from: "ヤマト運輸 <mail@kuronekoyamato.co.jp>"
  subject: "お荷物お届け完了のお知らせ"
  body: |
    ご指定の宅配ボックスへお荷物をお届けしました。
    送り状番号：4418-2290-7715
    品名：書籍
    ご利用ありがとうございました。
- label: spam
  from: "ヤマト運輸 <haitatsu@kuroneko-re.shop>"
  subject: "住所不明のため配達できませんでした"
  body: |
    尊敬するお客様、ラベル破損のため荷物は倉庫に戻りました。12時間以内に正しい住所を記入し、再配達料金98円を支払ってください。[再配達を依頼](https://kuroneko-re.shop) 楽しい生活をお祈りします。
- label: ham
  from: "Takuya Ishii <t.ishii@fastmail.jp>"
  subject: "[ruby-list:51420] Re: CSV の先頭列だけ nil になる"
  body: |
    石井です。

    > Excel で保存した CSV を headers: true で読むと、最初の列だけ取れません。

    ファイルの先頭に BOM が付いているのだと思います。encoding: "bom|utf-8" を指定して開いてみてください。headers.first.bytes を表示すると確認できます。
    手元の 3.3 では再現し、上記で直りました。外していたらすみません。
    --
    石井拓也
- label: spam
  from: "SBI証券 <security@sbisec-auth.hnrt.cc>"
  subject: "【緊急】多要素認証の設定が未完了です"
  body: |
    不正取引の多発に伴い、本日中に認証されない口座は売買および出金を凍結し、補償の対象外となります。下記よりユーザーネーム、ログインパスワード、取引パスワードをご入力ください。
    [今すぐ設定する](https://sbisec-auth.hnrt.cc)
- label: spam
  from: "ANAマイレージクラブ <mile@ana-kasan.icu>"
  subject: "未加算のマイルがあります（本日失効）"
  body: |
    システムの不具合により9,035マイルが自動加算されていません。手動での受け取りにはクレジットカードによる本人認証が必要です。[マイルを受け取る](https://ana-kasan.icu)
- label: ham
  from: "JAL国内線 <jal_no_reply@jal.com>"
  subject: "ご予約内容のお知らせ 8月9日 JAL515便"
  body: |
    オオノ ユウコ 様
    ご予約ありがとうございます。購入手続きが完了しました。
    8月9日（土）東京（羽田）12:30発 札幌（新千歳）14:05着
    普通席 座席番号 24A／運賃 セイバー
    出発の20分前までに保安検査場を通過してください。お盆期間は駐車場の混雑が予想されます。
    [予約詳細](https://www.jal.co.jp/jp/ja/dom/)
- label: spam
  from: "副業サポート事務局 <info@rakuraku-okane.work>"
  subject: "スマホをタップするだけで日給5万円！"
  body: |
    ＼先着30名限定／
    スキル不要・顔出し不要・コピペだけ。借金300万の主婦が初月で月収180万円を達成した秘密の方法を無料公開！今なら参加者全員に現金10万円プレゼント。
    [LINE追加で受け取る](https://rakuraku-okane.work/l)
- label: ham
  from: "さくら小学校 <renraku@sakura-e.ed.jp>"
  subject: "明日の運動会について"
  body: |
    保護者の皆様
    雨の予報のため、運動会は日曜日に順延します。明日は通常授業です。給食はありませんので、お弁当と水筒を持たせてください。
- label: spam
  from: "東京電力 <ryokin@tepco-mibarai.sbs>"
  subject: "未払い電気料金による送電停止のご連絡"
  body: |
    お支払い期限を過ぎた料金3,860円が確認できておりません。本日18時に電力供給を停止します。コンビニでは支払えません。[オンライン決済](https://tepco-mibarai.sbs)
- label: ham
  from: "東京ガス <info@mail.tokyo-gas.co.jp>"
  subject: "2月分のガス料金が確定しました"
  body: |
    いつもmyTOKYOGASをご利用いただきありがとうございます。
    今月の検針結果を掲載しました。ご使用期間は1月14日から2月12日、口座振替日は2月25日です。前年同月との比較グラフも会員ページでご覧いただけます。
    冷え込む朝は給湯器の配管の凍結にご注意ください。
    本メールは送信専用です。
- label: spam
  from: "ブランド激安市場 <sale@copy-n.ru>"
  subject: "ロレックス ヴィトン スーパーコピーN級品"
  body: |
    業界最高品質！本物と見分けがつかない財布、バッグ、腕時計が激安。税関没収は無料再送、代引き対応。信用第一。[店舗へ](https://copy-n.ru)
- label: spam
  from: "unknown <x@mail.brastel-net.br>"
  subject: "アカウントの未払い金について"
  body: |
    残念なお知らせがあります。私はあなたのデバイスにトロイの木馬を仕込み、アダルトサイトを見ながら自慰行為をする姿を録画しました。数回のクリックで、友人や同僚全員に動画を送れます。
    止めたければ、21万円相当のビットコインを私のウォレットに送金してください。猶予は48時間です。警察に相談しても無駄です。
    BTC: 1Nise000xxQ7
- label: ham
  from: "お茶の山本園 <news@yamamotoen-cha.jp>"
  subject: "【山本園だより】新茶のご予約を承ります"
  body: |
    こんにちは、店主の山本です。
    今年は春先の冷え込みで芽の伸びがゆっくりでしたが、そのぶん甘みののったお茶になりそうです。摘み取りは4月末を予定しています。
    ■八十八夜摘み 100g 1,620円（税込）
    ■深蒸し茶 3本セット 3,780円
    ■母の日 羊羹詰め合わせ 3,240円
    5,400円以上で送料無料。のし、手提げ袋も承ります。
    [ご予約ページ](https://yamamotoen-cha.jp/shincha)
    おいしく淹れるこつは、お湯を湯のみで一度冷ますこと。70度で1分が目安です。
    このメールは購入時に配信を希望された方へお送りしています。配信停止はマイページから。静岡県島田市本通2-4
- label: spam
  from: "Amazon.co.jp <account@amzn-update.wqpl.cn>"
  subject: "プライム会費のお支払い方法に問題があります"
  body: |
    Аmazon お客様、残念ながら、あなたのアカウントを更新できませんでした。カードが期限切れなど様々な理由で発生します。確認されない場合、アカウントは削除されます。[情報を更新する](https://amzn-update.wqpl.cn)
- label: ham
  from: "母 <keiko.m0312@docomo.ne.jp>"
  subject: "みかん送ったよ"
  body: |
    土曜の午前に着くと思います。お米も少し入れといた。お正月は何日に帰ってくるの？お父さんが駅まで迎えに行くって。
- label: spam
  from: "競馬的中倶楽部 <hit@manbaken-vip.net>"
  subject: "【極秘】今週の3連単、関係者情報を入手"
  body: |
    先週は払戻287万円！馬主ルートの鉄板買い目を今だけ無料提供。乗るだけで人生逆転、外れたら全額返金。[買い目を見る](https://manbaken-vip.net)
- label: spam
  from: "支援金受付窓口 <uketori@shien-7oku.jp.net>"
  subject: "7億8000万円の振込準備が整いました"
  body: |
    おめでとうございます。余命わずかの資産家様より、あなたが遺産の受取人に指名されました。送金手数料3,000円分のポイントをご購入のうえ「受取希望」とご返信ください。本日を過ぎると権利は他の方へ移ります。
- label: ham
  from: "じゃらんnet <reserve@jalan.net>"
  subject: "ご宿泊日が近づいてまいりました"
  body: |
    藤井様
    宿名：湯の宿 かわせみ
    チェックイン：11月22日 16:00
    和室10畳、大人2名、1泊2食付
    合計：35,200円（現地払い、入湯税別）
    宿からのメッセージ：そばアレルギーの件、承りました。駅からの送迎は到着時にお電話ください。
    変更やキャンセルは[予約照会](https://www.jalan.net/)から行えます。
- label: spam
  from: "資金調達センター <eigyo@sokujitsu-fund.biz>"
  subject: "経営者様へ 最短即日・審査なしで5000万円"
  body: |
    突然のご連絡失礼いたします。ホームページを拝見しご連絡しました。赤字決算、税金滞納、ブラックでもOK！請求書を送るだけで即現金化。担保・保証人不要、取引先に知られません。
    [無料査定](https://sokujitsu-fund.biz)
    本メールは公開されているアドレスへ一斉送信しております。
- label: ham
  from: "Yuki Hara <hara@cs.meiho-u.ac.jp>"
  subject: "[debian-users] cron からだとスクリプトが動かない"
  body: |
    原と申します。いつも参考にしております。
    研究室のサーバで rsync のバックアップを組んだのですが、端末からは動くのに cron では Permission denied (publickey) で失敗します。鍵にはパスフレーズを付けています。
    ssh-agent の環境変数が渡っていないせいでしょうか。皆さんは専用の鍵を作って運用されていますか。
    ご教示いただけると幸いです。
- label: spam
  from: "PayPay <campaign@paypay-present.bond>"
  subject: "5,000円相当の受け取り依頼が届いています"
  body: |
    ご当選おめでとうございます🎉 期限を過ぎると無効になります。携帯番号とパスワードを入力して今すぐ獲得！[受け取る](https://paypay-present.bond)
- label: spam
  from: "男の自信堂 <kanpo@genki-yoru.top>"
  subject: "70代でも朝までギンギン！処方箋不要"
  body: |
    飲んで15分で驚きの硬さ。バイアグラ、シアリスが1錠90円から。増大サプリも半額、中身がバレない梱包でお届け。[購入](https://genki-yoru.top)
- label: ham
  from: "緑町テニスサークル 佐野 <sano.tennis@gmail.com>"
  subject: "来月のコートと忘年会"
  body: |
    皆さん、お疲れさまです。抽選の結果、7日と21日の午前が取れました。練習後の忘年会は駅前の焼き鳥屋を考えています。出欠を今週中に教えてください。
    佐野
- label: spam
  from: "えきねっと <member@eki-net.jdhs.asia>"
  subject: "アカウントの自動退会処理について"
  body: |
    サービスをリニューアルしました。2年以上ログインしていないお客さまは自動的に退会となります。継続をご希望の場合は本日中に会員情報とカード番号を再登録してください。[手続き](https://eki-net.jdhs.asia)
- label: ham
  from: "三菱UFJ銀行 <direct@bk.mufg.jp>"
  subject: "振込受付のお知らせ"
  body: |
    三菱UFJダイレクトでのお振込を受け付けました。受付番号は0412-003です。内容はアプリの「取引履歴」でご覧いただけます。当行がメールで暗証番号をお尋ねすることはありません。
- label: spam
  from: "株式投資研究会 <sensei@kyutou-kabu.vip>"
  subject: "著名アナリストが明日の急騰銘柄を無料配布"
  body: |
    勝率96％、3か月で資産10倍。新NISAでは老後資金は足りません。先生のLINEグループに入るだけでテンバガー候補と暗号資産のAI自動売買を特別にお渡しします。元本保証。[参加する](https://kyutou-kabu.vip)
- label: ham
  from: "横浜市電子申請 <noreply@shinsei.city.yokohama.lg.jp>"
  subject: "粗大ごみ収集の受付完了"
  body: |
    お申込みを受け付けました。
    収集日：6月18日（水）
    品目：椅子1点、布団2枚
    収集シールに受付番号2714を記入して貼り、当日朝8時までに玄関前へお出しください。立ち会いは不要です。
- label: spam
  from: "华信财务 <kp88213@163.com>"
  subject: "代开各类发票 点数优惠"
  body: |
    您好！本公司有多余增值税专用发票、普票可对外代开：建筑、广告、餐饮、住宿、咨询、运输等。税点低，保真，验证后付款。联系陈经理，微信 kp0000x。如有打扰请见谅！
- label: ham
  from: "招商银行信用卡 <ccsvc@message.cmbchina.com>"
  subject: "招商银行信用卡电子账单"
  body: |
    尊敬的周敏女士，您好！以下是您9月的账单。
    账单周期：08/06至09/05
    本期应还金额：￥2,846.30
    最低还款额：￥284.63
    到期还款日：9月23日
    您已绑定自动还款，请保持储蓄卡余额充足。交易明细及积分可在掌上生活App查询。本邮件由系统发出，请勿回复。
- label: spam
  from: "财务部 <hr@butie-shenling.cn>"
  subject: "关于2025年度个人劳动补贴申领的通知"
  attach: ["补贴申领.docx"]
  body: |
    全体员工：根据国家财政部要求，工资补贴、社保补贴、高温补贴现已下发。请用微信扫描附件二维码，填写身份证、银行卡号及余额进行认证。当天未办理视为自动放弃！
- label: spam
  from: "企业管理培训 <px@mail3.qiyepeixun.top>"
  subject: "《从技术走向管理》上海深圳公开课 火热报名"
  body: |
    请转交人力资源部或相关负责人
    【课程对象】总经理、研发总监、项目经理、储备干部
    【课程费用】4980元/人，买一送一，含教材、午餐、茶点
    【讲师介绍】原世界500强高管，实战派专家，授课风趣，学员满意度98%
    【课程大纲】角色转换；目标分解；绩效面谈；团队激励
    另有采购谈判、股权激励、金税四期税务筹划，可提供内训。索取报名表请加李老师微信。不需要此类信件请回复“退订”。
- label: ham
  from: "12306 <12306@rails.com.cn>"
  subject: "网上购票系统-用户支付通知"
  body: |
    尊敬的刘先生：
    您已成功购买1张车票，订单号码E441820937。
    10月1日08:12开，杭州东站至长沙南站，G1341次，7车12F号，二等座，票价405.0元，检票口9A。
    请携带购票时使用的身份证件原件乘车。节假日客流较大，请提前到站。改签、退票规则详见网站。
- label: spam
  from: "澳门新葡京 <vip@xpj8899.cc>"
  subject: "注册即送888彩金，首存翻倍"
  body: |
    真人荷官在线发牌，百家乐、捕鱼、六合彩、体育投注，天天返水，大额提款秒到账！[立即开户](https://xpj8899.cc)
- label: ham
  from: "王磊 <wanglei.dev@gmail.com>"
  subject: "Re: [python-cn] 多线程为什么没有变快"
  body: |
    你这个任务是纯计算，受 GIL 限制，开多少线程都只用一个核。换成 ProcessPoolExecutor 试试，注意 Windows 下入口要放在 main 判断里面。
    另外那两层循环可以用 numpy 向量化，我本地测了一下，从 40 秒降到不到 1 秒。

    小陈 于2024年3月5日周二写道：
    > 各位好，我开了八个线程处理图片，耗时反而更长了，请问是哪里写错了？
    --
    祝好
    王磊
- label: spam
  from: "邮箱管理员 <admin@mail-beian.xyz>"
  subject: "【紧急】邮箱系统升级备案通知"
  body: |
    亲爱的用户：您的密码今天过期，7封来信被拦截。未备案的账号将被注销并清空所有数据。请立即登录验证。[保持当前密码](https://mail-beian.xyz)
- label: spam
  from: "外贸获客 <sales@haiguan-data.ltd>"
  subject: "海关数据+全球采购商邮箱，一键群发开发信"
  body: |
    还在为没有询盘发愁？输入关键词即可挖掘200多个国家的买家老板电话和WhatsApp，日发十万封，不进垃圾箱。展会名录、企业法人手机号另售。回复“产品+手机号”免费演示。
- label: ham
  from: "张老师 <zhangyun@zju.edu.cn>"
  subject: "本周组会改到周四"
  body: |
    各位同学：
    周三下午学院有答辩，组会改到周四上午九点，地点还是412。小林讲上次那篇文献，其他人各准备两页实验进展。研二的同学开题报告初稿月底前发我。
    另外，出差的发票请尽快交给王秘书报销。
    张芸
- label: spam
  from: "国际期刊编辑部 <editor@sci-kuaifa.com>"
  subject: "SCI/核心期刊代写代发，包录用包检索"
  body: |
    尊敬的老师：评职称、毕业急需论文？博士团队全程操作，内部渠道一个月见刊，可挂名一作，专利、软著均可转让，不成功全额退款。详询QQ。
- label: ham
  from: "京东 <customer_service@jd.com>"
  subject: "您的订单电子发票已开具"
  body: |
    您好，订单298441720（电热水壶）的发票已开具，抬头为个人，金额129.00元。可在“我的订单”中下载，作为保修凭证。
- label: spam
  from: "小雨 <xy520@yuehui-tc.vip>"
  subject: "哥哥，同城约吗"
  body: |
    寂寞少妇、空姐、学生妹在线裸聊，附近上门，高清无码免费看。[下载APP](https://yuehui-tc.vip)
- label: spam
  from: "遠通電收 <service@fetc-tw.top>"
  subject: "您有一筆通行費逾期未繳"
  body: |
    親愛的用戶，您的eTag自動扣繳失敗，欠費新台幣86元。請於今日內線上補繳，否則將罰款3000元並移送強制執行。[立即繳費](https://fetc-tw.top)
- label: ham
  from: "博客來 <epaper@books.com.tw>"
  subject: "會員日：文學新書79折，滿千再折百"
  body: |
    無法正常瀏覽請點此
    中文書｜電子書｜文具｜親子
    本週編輯選書：一本寫給城市散步者的隨筆，從騎樓、市場到巷口的老樹。定價380元，優惠價300元。
    暑假閱讀展同步開跑，繪本任選三本75折。中午前下單，隔日超商取貨。
    [逛逛書展](https://www.books.com.tw/)
    您收到本信是因為訂閱了博客來電子報，可至會員專區取消訂閱。
- label: spam
  from: "税务稽查局 <jicha@shuiwu-gs.icu>"
  subject: "贵司已被列入税务抽查名单"
  attach: ["稽查名单(电脑版).exe.zip"]
  body: |
    经查你单位涉嫌偷税漏税，请转发财务负责人，在电脑上解压打开名单核对，逾期将冻结对公账户并追究法人责任。
- label: ham
  from: "李婷 <liting@hengda-pack.com.cn>"
  subject: "回复：纸箱样品确认"
  body: |
    赵工，你好：
    样品收到了，尺寸没问题，就是印刷颜色比上一批偏深，麻烦再和车间核对一下色号。数量先按三千个做，合同我下午盖章后寄出。
    国庆我们放到六号，七号以后送货都可以。
    谢谢！
    采购部 李婷
- label: spam
  from: "极速贷 <kefu@miaoxia-dai.cn>"
  subject: "您的20万额度已审批通过"
  body: |
    无抵押，不看征信，黑户可做，凭身份证三分钟放款。另办信用卡提额套现、征信修复。[点击提现](https://miaoxia-dai.cn)
- label: spam
  from: "顺丰速运 <notice@sf-lipei.shop>"
  subject: "您的快递丢失，请领取三倍理赔"
  body: |
    很抱歉，您的包裹在运输中损毁。请添加理赔专员并开启屏幕共享，填写支付宝账号及短信验证码，赔偿金即刻到账。[理赔通道](https://sf-lipei.shop)
- label: ham
  from: "姐 <chenxiaoyan82@qq.com>"
  subject: "爸的体检报告"
  attach: ["体检.pdf"]
  body: |
    医生说没大问题，就是血压有点高，让少吃盐。你别担心。过年的票抢到了吗？妈已经开始灌香肠了。
- label: spam
  from: "币圈王老师 <usdt@wakuang-pro.io>"
  subject: "USDT质押挖矿，日收益3%稳赚不赔"
  body: |
    内幕消息，百倍币即将上线！导师一对一带单，保本保息，邀请好友再拿三级返佣。名额有限，进群领空投，早日实现财富自由。[连接钱包](https://wakuang-pro.io)
- label: ham
  from: "台灣電力公司 <ebill@taipower.com.tw>"
  subject: "電費繳費憑證（114年7月）"
  attach: ["繳費憑證.pdf"]
  body: |
    親愛的用戶您好：本期電費1,528元已由您約定的帳戶扣繳完成，用電度數612度，節電獎勵84元已折抵。雲端發票將存入載具。夏月電價實施至九月底，感謝您使用電子帳單。
- label: spam
  from: "证件办理 <bz6688@sohu.com>"
  subject: "办理毕业证 资格证 学信网可查"
  body: |
    专业制作国内外文凭、驾驶证、房产证、银行流水，免考包过，一比一原版，货到付款，绝对保密。
- label: ham
  from: "阿里云 <system@notice.aliyun.com>"
  subject: "云服务器ECS自动续费成功"
  body: |
    尊敬的用户：您位于华东1的实例 blog-prod 已自动续费一个月，扣款68.00元，新的到期时间为2025年8月14日。如需调整续费周期，请前往控制台的费用中心。感谢您的支持。
- label: spam
  from: "祖传秘方 <yangsheng@laozhongyi.fun>"
  subject: "老中医一副药，根治高血压糖尿病"
  body: |
    不打针不吃西药，七天见效，永不复发！补肾壮阳，延时增大，已有十万患者康复。加微信免费领取试用装，仅限前一百名。
- label: ham
  from: "孙浩 <sunhao@tuna-lug.org>"
  subject: "Re: 编译内核模块报 version magic 不匹配"
  body: |
    > insmod 提示 Invalid module format，源码没改过。

    看日志是头文件版本和正在运行的内核不一致，你升级之后应该还没重启。先对一下 uname -r，再 make clean 重新编译。长期用的话建议交给 dkms 管理。
    周六的线下聚会我也去，还不行就把笔记本带来一起看看。
    孙浩
- label: spam
  from: "兼职招聘 <job@shuadan-zp.top>"
  subject: "在家刷单点赞，日赚500"
  body: |
    宝妈学生均可，一部手机即可操作，一单一结，垫付本金立返佣金。加客服领取新人红包。
- label: ham
  from: "携程旅行 <hotel@ctrip.com>"
  subject: "酒店预订成功：成都 5月2日入住"
  body: |
    吴女士，您预订的锦里庭院酒店已确认：高级双床房1间，共2晚，含双早，已在线支付796元。14:00后凭身份证办理入住，房间将整晚保留。4月30日18:00前可免费取消。祝您旅途愉快。
