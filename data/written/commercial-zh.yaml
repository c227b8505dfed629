# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: booking
  from: "12306 <12306@rails.com.cn>"
  subject: "网上购票系统-用户支付通知"
  body: |
    尊敬的王磊先生：
    您已成功购买1张车票，票款553.00元，订单号E482019375。
    2026年2月10日08:00开，北京南站至杭州东站，G31次，7车12F号，二等座。
    请携带购票证件原件进站，春运期间请提前到站。
    改签或退票请登录[12306网站](https://www.12306.cn)。
    祝您旅途愉快！本邮件由系统发出，请勿回复。
- label: ham
  kind: alert
  from: "招商银行信用卡 <ccsvc@message.cmbchina.com>"
  subject: "招商银行信用卡电子账单"
  body: |
    尊敬的李婷女士，您好！
    您尾号3826的信用卡11月账单已出。
    本期应还：¥4,218.60
    最低还款：¥421.86
    到期还款日：12月8日
    您已开通自动还款，请保持储蓄卡余额充足。
    [查看账单明细](https://ccclub.cmbchina.com/bill) ｜ [安全提示](https://www.cmbchina.com/security)
    我行不会通过邮件索要密码或验证码。
- label: ham
  kind: newsletter
  from: "京东 <newsletter@edm.jd.com>"
  subject: "618开门红🔥每满300减50，今晚8点开抢(AD)"
  body: |
    手机｜家电｜超市｜图书
    亲爱的PLUS会员，您的专属券包已到账！
    变频空调1.5匹 到手价¥1999
    降噪耳机 ¥299
    纯牛奶24盒 ¥49.9
    [立即领券](https://click.edm.jd.com/618a)
    自营商品30天价保，价格以页面为准。
    您订阅了京东促销邮件，如不想接收请[退订](https://click.edm.jd.com/unsub)。
- label: ham
  kind: receipt
  from: "滴滴出行 <didifapiao@mailgate.xiaojukeji.com>"
  subject: "滴滴出行电子发票及行程单"
  attach: ["滴滴电子发票.pdf", "行程报销单.pdf"]
  body: |
    尊敬的用户，您好：
    您在App中申请的电子发票已开具，请查收附件。
    抬头：杭州青禾设计有限公司
    共4笔行程，合计186.40元
    如抬头有误，可在“开票历史”中申请重开。
    [发票查验](https://inv-veri.chinatax.gov.cn) ｜ [帮助中心](https://www.didiglobal.com/help)
    感谢您使用滴滴出行。
- label: ham
  kind: shipping
  from: "蝦皮購物 <info@mail.shopee.tw>"
  subject: "您的包裹已送達取貨門市"
  body: |
    嗨 yating0612，
    訂單 #260304K8TQ 已送達 7-ELEVEN 文心門市，請於3月11日前取貨。
    商品：棉麻圍裙 x1
    取貨應付：NT$359
    逾期未取將退回賣家。
    [查看訂單](https://shopee.tw/user/purchase)
    蝦皮不會來電要求您操作ATM。[幫助中心](https://help.shopee.tw)
- label: ham
  kind: newsletter
  from: "山嵐茶行 <hello@shanlantea.com.tw>"
  subject: "春茶上市🍵 老朋友預購85折"
  body: |
    親愛的茶友：
    今年山上雨水少，茶長得慢，香氣反而特別好。
    高山烏龍 150g NT$680
    蜜香紅茶 75g NT$450
    四月底前輸入 SPRING85 享85折，滿1,500元免運。
    [前往選購](https://shanlantea.us6.list-manage.com/track/click?u=1d&id=5)
    南投縣鹿谷鄉｜[取消訂閱](https://shanlantea.us6.list-manage.com/unsubscribe?u=1d)
- label: ham
  kind: account
  from: "哔哩哔哩 <verify@service.bilibili.com>"
  subject: "【哔哩哔哩】账号安全验证"
  body: |
    亲爱的用户“一只咸鱼干”：
    你正在修改登录密码，本次验证码为 660391，5分钟内有效。
    请勿把验证码告诉他人，工作人员不会向你索取。
    如果不是你本人操作，请前往[安全中心](https://passport.bilibili.com/account/security)检查登录设备。
    系统邮件，请勿回复。[帮助中心](https://www.bilibili.com/help)
- label: ham
  kind: booking
  from: "携程旅行 <hotel@ctrip.com>"
  subject: "酒店预订成功：成都锦溪庭院酒店"
  body: |
    陈静女士，您好：
    订单11284730915已获酒店确认。
    10月2日入住，10月5日离店，庭院大床房1间，含双早。
    已在线支付¥1,386，9月30日18:00前可免费取消。
    14:00后凭身份证办理入住，房间整晚保留。
    [查看订单](https://my.ctrip.com/orders) ｜ [在线客服](https://www.ctrip.com/help)
- label: ham
  kind: newsletter
  from: "momo購物網 <edm@momoshop.com.tw>"
  subject: "⏰雙11最後一天！您有$500折價券尚未使用"
  body: |
    3C｜家電｜美妝｜日用
    林小姐，今晚12點就結束囉！
    抽取式衛生紙72包 $799
    除濕機12L $6,990
    保濕精華買一送一 $1,280
    [馬上搶購](https://www.momoshop.com.tw/edm/1111)
    刷指定信用卡再享回饋，數量有限，售完為止。
    富邦媒體科技｜[取消電子報](https://www.momoshop.com.tw/epaper/cancel)
- label: ham
  kind: alert
  from: "阿里云 <system@notice.aliyun.com>"
  subject: "云服务器ECS即将到期提醒"
  body: |
    尊敬的 zhou****@163.com：
    您位于华东1的实例 blog-01 将于2026年1月18日到期，目前未开启自动续费。
    到期后实例会停机，15天后释放且数据无法恢复，请及时续费或备份。
    [前往续费](https://usercenter2.aliyun.com/renew)
    如已续费请忽略。[消息设置](https://notifications.console.aliyun.com)
    阿里云计算有限公司
- label: ham
  kind: newsletter
  from: "國泰航空 <news@e.cathaypacific.com>"
  subject: "會員限定：東京來回 HK$2,690 起"
  body: |
    黃先生，您現有 32,400 里數。
    秋季出走，現在就計劃：
    台北 HK$1,390 起
    東京 HK$2,690 起
    悉尼 HK$5,890 起
    [立即預訂](https://e.cathaypacific.com/c/f1)
    優惠至8月18日，座位有限，須受條款及細則約束。
    國泰航空有限公司｜[取消訂閱](https://e.cathaypacific.com/c/f2)
- label: ham
  kind: alert
  from: "台灣電力公司 <ebill@taipower.com.tw>"
  subject: "台電114年9月電費通知"
  attach: ["電費通知單.pdf"]
  body: |
    親愛的用戶您好：
    電號 07-42-****-18 本期用電612度，應繳1,486元，將於9月22日自約定帳戶扣繳。
    明細請見附件，或登入[電子帳單服務](https://ebpps2.taipower.com.tw)查詢。
    感謝您使用電子帳單，本期已減收10元。
    本信由系統寄出，請勿回覆。[台電官網](https://www.taipower.com.tw)
- label: ham
  kind: newsletter
  from: "纸间文具 <hi@zhijianstudio.cn>"
  subject: "购物车里的手帐还在等你 ✏️"
  body: |
    小雨，你好呀：
    你挑的2026周计划本（雾蓝，¥68）和黄铜书签（¥22）还没结算，我们先帮你留着。
    48小时内下单，再送一卷和纸胶带，全国包邮。
    [回去看看](https://sctrack.sendcloud.net/track/click/zj1)
    你在小店注册时订阅了上新提醒。[退订](https://sctrack.sendcloud.net/track/unsubscribe/zj2)
- label: ham
  kind: account
  from: "支付宝 <service@mail.alipay.com>"
  subject: "退款到账通知"
  body: |
    刘洋，您好：
    商户“悦动体育”已为您的订单退款239.00元，款项原路退回尾号5071的建设银行储蓄卡，预计两小时内到账。
    您无需进行任何操作，可在[账单](https://consumeprod.alipay.com/record)中查看进度。
    凡是要求先转账再退款的都是诈骗。[服务大厅](https://help.alipay.com)
- label: ham
  kind: receipt
  from: "博客來 <service@books.com.tw>"
  subject: "博客來訂購完成通知"
  body: |
    張先生您好，感謝您的訂購。
    訂單編號：20260512048213
    《巷弄裡的植物學》1本 356元
    《週末做麵包》1本 332元
    合計688元，信用卡付款，免運費。
    預計明天中午後到店，電子發票將存入您的載具。
    [查詢訂單](https://www.books.com.tw/orders)｜[客服中心](https://www.books.com.tw/service)
- label: ham
  kind: newsletter
  from: "华住会 <member@edm.huazhu.com>"
  subject: "入住还满意吗？填问卷得200积分"
  body: |
    尊敬的金会员赵先生：
    感谢您上周入住全季酒店南京新街口店。房间是否安静，早餐是否合口味？期待您用两分钟告诉我们。
    [开始评价](https://click.edm.huazhu.com/s1)
    积分将在三天内到账。您另有一张周末八折券，月底到期。
    不想收到此类邮件？[点此退订](https://click.edm.huazhu.com/s2)
- label: ham
  kind: newsletter
  from: "小島烘焙 <shop@islandbake.hk>"
  subject: "🥮 中秋禮盒早鳥優惠，只剩三日"
  body: |
    各位街坊好！
    今年的奶黃月餅繼續每日手造，八件裝早鳥價 HK$268（原價 HK$328），買滿四盒免費送貨。
    會員積分可當現金使用。
    [立即預訂](https://trk.klclick.com/ls/click?upn=ib8)
    9月20日起可到西環門市取貨。
    [Facebook](https://facebook.com/islandbakehk)｜[取消訂閱](https://trk.klclick.com/ls/click?upn=ib9)
