# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "邮箱管理员 <admin@qyvmail-up.top>"
  subject: "【重要】邮箱系统升级备案通知"
  body: |
    各位用户：您的邮箱容量已达上限，且尚未完成安全备案。请于今日内登录验证，逾期将停止收发信并删除账号。
    [点此升级](https://qyvmail-up.top)
- label: spam
  kind: phishing
  from: "财务部 <caiwu@hengrutai.cn>"
  subject: "关于2025年个人劳动补贴申领的通知"
  attach: ["补贴申领.docx"]
  body: |
    根据国家政策，工资补贴现已下发。请打开附件扫码，填写身份证及银行卡信息领取，当天未办理视为放弃。
- label: spam
  kind: phishing
  from: "顺丰速运 <sf@kdyich.icu>"
  subject: "您的快件派送失败"
  body: |
    因收件地址不详，包裹已暂存。请在12小时内更新地址并支付3元改派费，否则退回。
    [更新地址](https://sf.kdyich.icu)
- label: spam
  kind: phishing
  from: "电子发票 <fapiao@piaoyx8.com>"
  subject: "您收到一张新的电子发票"
  body: |
    发票金额：8,640.00元。请使用电脑下载并运行查看器，输入邮箱密码查看，链接24小时有效。
    [下载发票](https://piaoyx8.com/d)
- label: spam
  kind: phishing
  from: "中華電信 <point@cht-duihuan.vip>"
  subject: "您的18,560點即將到期"
  body: |
    親愛的用戶，您的積分將於今日清零，請盡快兌換獎品，僅需刷卡支付運費。
    [立即兌換](https://cht-duihuan.vip)
- label: spam
  kind: phishing
  from: "遠通電收 <etag@fetq-pay.cc>"
  subject: "通行費逾期未繳通知"
  body: |
    您有一筆通行費NT$120尚未繳納，今日未處理將罰款並移送強制執行。
    [線上繳費](https://fetq-pay.cc)
- label: spam
  kind: phishing
  from: "工商银行 <95588@yhsjw.cfd>"
  subject: "电子密码器即将失效"
  body: |
    尊敬的客户，您的身份信息已过期，账户将于明日冻结。请登录输入卡号、密码及验证码完成更新。
    [立即认证](https://icbc.yhsjw.cfd)
- label: spam
  kind: bait
  from: "金沙娱乐 <vip@js8829x.bet>"
  subject: "注册即送888元彩金"
  body: |
    真人百家乐、体育、电子游艺，首存送100%，大额无忧，三分钟到账。天天返水无上限。
    [立即开户](https://js8829x.bet)
- label: spam
  kind: bait
  from: "陈老师 <gupiao77102@163.com>"
  subject: "明日涨停股免费领"
  body: |
    内部消息，上月学员收益260%。加微信 nx77q02 进群，每天三只牛股，名额仅剩20个。
- label: spam
  kind: bait
  from: "同城交友 <mm@yuehui9.cyou>"
  subject: "附近有3位女士想认识你"
  body: |
    寂寞单身，真人视频，免费注册，今晚就能见面，绝对保密。
    [查看照片](https://yuehui9.cyou)
- label: spam
  kind: bait
  from: "极速贷 <kf@daikuai6.top>"
  subject: "您有20万额度待领取"
  body: |
    无抵押，不看征信，黑户可做，凭身份证十分钟放款。额度今晚失效。
    [马上提现](https://daikuai6.top)
    退订回T
- label: spam
  kind: bait
  from: "周年庆 <gift@lingjiang5.shop>"
  subject: "恭喜您获得华为手机一部"
  body: |
    您的邮箱被抽中为幸运用户，填写问卷并支付29元邮费即可领取。
    [领取奖品](https://lingjiang5.shop)
- label: spam
  kind: outreach
  from: "李经理 <shuiwu30918@126.com>"
  subject: "代开各类发票 点数优惠"
  body: |
    本公司有餐饮、建材、咨询、广告等票据，可验后付款，长期有效。微信：fp309x8，如有打扰请见谅。
- label: spam
  kind: outreach
  from: "外贸获客 <sales@haikeyun-data.com>"
  subject: "海关数据+邮件群发，询盘翻十倍"
  body: |
    一键搜索全球采购商邮箱，日发十万封。另提供谷歌推广、独立站建设。回复手机号免费演示。
- label: spam
  kind: fraud
  from: "招聘专员 <jianzhi66027@qq.com>"
  subject: "居家兼职 日结300-800"
  body: |
    手机点赞、做任务即可，时间自由，宝妈学生均可，一单一结。有意请加客服QQ 5550016600。
- label: spam
  kind: fraud
  from: "黑客 <h@morzik.su>"
  subject: "你的设备已被我控制"
  body: |
    我通过摄像头录下了你浏览成人网站的画面。48小时内支付价值8000元的比特币，否则发给你所有联系人。
    bc1qzh0oinv61pd
