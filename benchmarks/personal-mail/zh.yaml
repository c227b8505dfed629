# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "妈妈 <wangxiulan1962@163.com>"
  subject: "腊肠寄了"
  body: |
    小敏，腊肠今天寄出去了，收到放冷冻。你爸血压这几天挺稳，别惦记。过年的票抢到没有？少吃外卖，早点睡。
- label: ham
  kind: small-business
  from: "恒达广告 刘会计 <caiwu@hengda-sign.cn>"
  subject: "门头制作发票及账号"
  attach: ["电子发票_6800.pdf"]
  body: |
    陈老板您好，门头的发票已开好，见附件。尾款3400元请转至：恒达广告制作部，建设银行城东支行，3305 0161 7428 0000 0913。灯带保修一年，有问题直接找小刘。
- label: ham
  kind: personal
  from: "583920417@qq.com"
  subject: ""
  attach: ["mmexport1718263301.jpg"]
  body: ""
- label: ham
  kind: personal
  from: "阿杰 <ajie_92@foxmail.com>"
  subject: "就是这个"
  body: |
    https://www.bilibili.com/video/BV1k4421Q7xm
- label: ham
  kind: personal
  from: "李婷 <liting0506@126.com>"
  subject: "青岛的账算好了"
  attach: ["AA明细.xlsx"]
  body: |
    每人862，支付宝微信都行。大鹏垫了海鲜那顿，只用给我410。民宿押金已经退了，下次谁再说看日出谁自己去。
- label: ham
  kind: small-business
  from: "康禾口腔 <qiantai@kanghe-dental.cn>"
  subject: "您的牙片"
  attach: ["全景片.jpg"]
  body: |
    赵女士，您要的片子发您了。周医生建议先拔左下智齿，暂约周六上午十点，来之前记得吃早饭，带上医保卡。
- label: ham
  kind: small-business
  from: "孙建国 <13705318842@139.com>"
  subject: "下季度房租"
  body: |
    小周，下季度房租7500该交了，还是打我工行那张卡。明年续租不涨价，合同我周末带过去。空调修了多少钱你直接扣掉。
- label: ham
  kind: personal
  from: "老马 <mazhiq@sina.com>"
  subject: "回复：周末爬山"
  body: |
    去，七点北门见。我膝盖不行，走缓的那条。

    ------------------ 原始邮件 ------------------
    周六天气不错，去不去香山？
- label: ham
  kind: small-business
  from: "诚信代账 小何 <he@cxdaizhang.com>"
  subject: "急：本月报税资料"
  body: |
    吴总，15号申报截止，还差上月银行流水和两张进项发票。工资表里新来的店员缺身份证号，麻烦今天下班前补给我。
- label: ham
  kind: small-business
  from: "三2班 郑老师 <zhenglaoshi32@163.com>"
  subject: "秋游安排"
  attach: ["家长回执.doc"]
  body: |
    各位家长：周五去植物园，7:50到校，穿校服，自带午餐和水。请不要给孩子带手机。回执签字后明天交，晕车的请提前告诉我。
- label: ham
  kind: personal
  from: "晓雯 <274610385@qq.com>"
  subject: "婚礼照片"
  body: |
    原图都在网盘里啦，七天有效，赶紧存！
    链接：https://pan.baidu.com/s/1rT8kQw2Lm5xZ 提取码：8k2d
    你接捧花那张笑死我了
- label: ham
  kind: small-business
  from: "木工张师傅 <zhang8866mg@sohu.com>"
  subject: "柜子报价"
  attach: ["报价单.xls"]
  body: |
    两个衣柜加鞋柜一共12600，多层板，五金包在里面。定金先付三千，装完在结清。颜色你们定好了跟我说
- label: ham
  kind: personal
  from: "乐乐 <lele.xu@icloud.com>"
  subject: "爸帮我打印"
  attach: ["准考证.pdf"]
  body: |
    发自我的iPhone
- label: ham
  kind: personal
  from: "周三羽毛球 <ymq_wed@yeah.net>"
  reply_to: "gaofeng79@163.com"
  subject: "场地费该续了"
  body: |
    各位球友，卡里只剩两次的钱了。下半年每人400，转给老高。球馆现在充三千送三百，送的钱拿来买球。下周换到5号场。
- label: ham
  kind: small-business
  from: "sales@ruifeng-pack.com"
  subject: "九月对账单，请查收"
  attach: ["9月对账单.xlsx"]
  body: |
    林经理：九月三批纸箱合计21,460元，受潮的200个已扣除。八月还有5,000元未到账，麻烦催一下财务。核对无误请盖章回传。
    瑞丰 小叶
- label: ham
  kind: personal
  from: "黃淑芬 <shufen.huang@msa.hinet.net>"
  subject: "請問是陳美玲嗎"
  body: |
    冒昧來信，我是妳國中同班的淑芬，信箱是跟班長要的。我們十二月想在台中辦同學會，導師也會來。三十年沒見了，方便的話加個LINE好嗎？
- label: ham
  kind: personal
  from: "王磊 <wanglei_bj@outlook.com>"
  subject: "转发：出票成功"
  body: |
    姐，爸妈周四到，你去接一下，他们带了一箱苹果。

    > 烟台至深圳，11月7日 13:20起飞，16:35到达，乘机人2位。
- label: ham
  kind: small-business
  from: "順發車行 <shunfa.motor@yahoo.com.tw>"
  subject: "機車修好了"
  body: |
    許小姐，皮帶跟後輪都換好了，一共2,350元。晚上九點前都可以來牽車，強制險下個月到期記得保。
- label: ham
  kind: personal
  from: "刘德明 <liudm1949@aliyun.com>"
  subject: "老友近况"
  body: |
    振华兄：
    来信收到，得知你手术顺利，甚慰。我今年随女儿搬到了苏州，每天接送外孙，上午去老年大学写字，日子倒也充实。只是这里没人下棋，常想起当年在厂里值夜班，咱俩一盘棋下到天亮。上月老宋走了，一个车间的人越来越少。等明年开春你身体养好，务必来住几天。
    代问嫂子好。
    德明
- label: ham
  kind: small-business
  from: "1092837465@qq.com"
  subject: "应聘咖啡师-田雨"
  attach: ["田雨简历.pdf"]
  body: |
    您好，看到店门口贴的招聘。我做过一年半，会拉花，周末和早班都可以。想问下兼职时薪是多少？随时能来试工。
- label: ham
  kind: personal
  from: "大刘 <daliu_0317@163.com>"
  subject: "钱转过去了"
  body: |
    两万已经打到你招行卡上了，查一下。先给叔叔看病，不着急还，也别提什么利息。需要人陪床就说一声。
- label: ham
  kind: small-business
  from: "拾光摄影 <kefu@shiguang-photo.cn>"
  subject: "宝宝周岁照精修"
  attach: ["精修20张.zip"]
  body: |
    朵朵妈妈，精修好了，额头上的蚊子包已经去掉。相册排版[点这里看](https://share.weiyun.com/Kq7x2LmP)，确认后我们就送印，另外送您一个小摆台。
- label: ham
  kind: personal
  from: "18620447391@189.cn"
  subject: "钥匙放门卫了"
  body: ""
- label: ham
  kind: small-business
  from: "梁小姐 <leung@wingfai-property.com.hk>"
  subject: "Re: 續租事宜"
  attach: ["租約草稿.pdf"]
  body: |
    何先生，業主同意維持月租$15,800，並會更換雪櫃。如無問題，星期六可到舖頭簽約。

    > 請問業主回覆了嗎？我們想再租兩年。
- label: ham
  kind: personal
  from: "小鱼 <xiaoyu.chen01@gmail.com>"
  subject: "我拿到offer了！！！"
  body: |
    全奖！！刚收到的，手还在抖。你们那边是半夜就没打电话，醒了马上跟我视频！先别告诉奶奶，我要自己说。
- label: ham
  kind: small-business
  from: "云岭茶庄 老杨 <yang@yunlingcha.cn>"
  subject: "您订的春茶"
  body: |
    胡老师，两斤毛峰今天发顺丰了。还按去年的价，960包邮，喝着合适再付款。今年雨水多，香气稍淡一点，给您添了一小包红茶尝尝。
- label: ham
  kind: personal
  from: "陈思远 <siyuan_c@hotmail.com>"
  subject: "论文帮忙看看"
  attach: ["第三章_改5.docx"]
  body: |
    师姐，导师说逻辑不通，我实在看不出哪不通了。有空帮我瞄一眼，请你吃火锅。
- label: ham
  kind: small-business
  from: "翠湖苑业委会 <cuihuyuan_ywh@126.com>"
  subject: "3号楼电梯维修表决"
  body: |
    各位业主，更换钢丝绳需动用维修资金2.8万元，三家报价已贴在大堂。请周日前填写意见：https://www.wjx.cn/vm/hT4kQ2.aspx 家里老人不会操作的，我们上门登记。
- label: ham
  kind: personal
  from: "阿芳 <afang520@21cn.com>"
  subject: "老公"
  body: |
    手机落家里了，用单位电脑发的。下午四点半你去接儿子，顺便取个快递，取件码在我手机短信里。晚上想吃鱼。
- label: ham
  kind: small-business
  from: "毛孩動物醫院 <service@maohai-vet.com.tw>"
  subject: "麻糬的檢查報告"
  attach: ["血檢.pdf"]
  body: |
    蔡先生您好，肝指數比上次下降了，藥再吃兩週就可以停。零食請先不要給，也麻煩轉告阿嬤。下次回診不用空腹。
