# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "妈妈 <wangxiulan58@163.com>"
  subject: "天冷了"
  body: |
    小雨，家里降温了，你那边也记得加衣服。给你寄了腊肉和两罐辣酱，大概后天到。别老点外卖，过年的车票买好了告诉我们一声。
- label: ham
  kind: small-business
  from: "恒达装饰 老周 <zhou@hengdazs.cn>"
  subject: "厨房改造报价"
  attach: ["报价单.xlsx"]
  body: |
    李先生您好：

    按周二量的尺寸，橱柜、台面加水电改造合计一万八千六百元，工期十五天。瓷砖您自己买的话可以减两千。有问题随时联系。
- label: ham
  kind: personal
  from: "阿杰 <382917465@qq.com>"
  subject: ""
  attach: ["IMG_6620.jpg"]
  body: |
    宝宝会翻身啦！

    发自我的iPhone
- label: ham
  kind: work
  from: "陈敏 <chenmin@ruifengjx.com>"
  subject: "回复：三月份对账单"
  attach: ["对账单.xls"]
  body: |
    王经理：

    金额核对无误，增值税专用发票昨天已用顺丰寄出。请查收后按合同安排货款，谢谢。

    财务部 陈敏
- label: ham
  kind: personal
  from: "大哥 <liujianguo@126.com>"
  subject: "爸留下的房子"
  body: |
    小妹，遗产公证约在下周三上午，记得带身份证和户口本。存款一共二十六万，我的意思是全留给妈养老，房子以后再说。你看行吗？
- label: ham
  kind: personal
  from: "子航 <zihang.l@foxmail.com>"
  subject: "想你了"
  body: |
    亲爱的，今天路过我们第一次吃饭的那家面馆，老板还问你怎么没来。还有十二天就能见面了，我每天都在数。早点睡，爱你。
- label: ham
  kind: work
  from: "赵雪 <zhaoxue2003@163.com>"
  subject: "应聘会计助理－赵雪"
  attach: ["赵雪简历.pdf"]
  body: |
    尊敬的招聘负责人：

    您好！我是今年的应届毕业生，已取得初级会计证书，曾在事务所实习半年。附件是我的简历，希望能有面试的机会。

    此致
    敬礼
- label: ham
  kind: small-business
  from: "青禾设计 <lin@qinghesheji.cn>"
  subject: "画册尾款"
  body: |
    张总您好，画册已于上月交付，尾款4500元还没有到账，麻烦您帮忙问一下财务。开户行是招商银行杭州城西支行，账号同合同。如已支付请忽略。
- label: ham
  kind: personal
  from: "孙德明 <sundeming@sina.com>"
  subject: "老同学近来可好"
  body: |
    老朋友：

    一别多年，十分想念。我退休后每天练字、接送孙女。班长提议十月回母校聚一聚，纪念毕业四十周年，你身体若允许，务必要来。
- label: ham
  kind: personal
  from: "胖子 <pangzi88@qq.com>"
  subject: "笑死"
  body: |
    https://www.bilibili.com/video/BV1xK4y1m7Qd 跟你打球一模一样
- label: ham
  kind: work
  from: "刘老师 <liuyan@yucaixx.cn>"
  subject: "周五家长会"
  body: |
    各位家长好，本周五下午三点在本班教室开家长会。秋游回执还有四位同学没交。最近流感较多，孩子发烧请在家休息。
- label: ham
  kind: personal
  from: "小凯 <xiaokai.w@outlook.com>"
  subject: "还钱"
  body: |
    舅舅，今天给您转了五千，买房时借的钱还剩三万，年底发了奖金一起还。银行贷款也批下来了。等收拾好了请您和舅妈来吃饭。
- label: ham
  kind: personal
  from: "二姐 <meiling_h@sohu.com>"
  subject: "妈的检查结果"
  body: |
    片子出来了，医生说是良性的，不用手术，半年后复查。降压药改成每天早上一片。你别请假往回赶了，有我呢。
- label: ham
  kind: small-business
  from: "云溪民宿 <stay@yunximinsu.cn>"
  subject: "Re: 国庆订房"
  body: |
    您好，二号到四号还有一间亲子房，每晚420元含早餐。山路不好开，到镇上给我打电话，我下去接你们。
- label: ham
  kind: work
  from: "高峰 <gaofeng@lianchuangdz.com>"
  subject: "紧急：样机测试没过"
  body: |
    高温测试跑到第六个小时电源板重启了，客户周四就要来验收。下午两点到实验室碰一下，把日志带上。
- label: ham
  kind: personal
  from: "婷婷 <tingting92@qq.com>"
  subject: "婚礼照片"
  body: |
    都传到网盘了：https://pan.baidu.com/s/1kR8mT2xQ 提取码 7h2k。谢谢你大老远来给我当伴娘！
- label: ham
  kind: small-business
  from: "康悦口腔 <qiantai@kangyuekq.cn>"
  subject: "复诊时间"
  body: |
    吴女士您好，您的牙套已经到了，周六上午十点方便过来吗？大约需要四十分钟，请带上医保卡。
- label: ham
  kind: personal
  from: "羽毛球队 老何 <heqiang@139.com>"
  subject: "本周活动"
  body: |
    周四晚七点，体育馆三号和四号场。会费还剩三百二，下个月每人再交一百。新来的同事没有拍子可以用我的。
- label: ham
  kind: small-business
  from: "黄丽 <huangli77@163.com>"
  subject: "咨询茶叶价格"
  body: |
    老板你好，去年在你们店买的白茶家里人很喜欢。今年想订二十盒送客户，请问多少钱一盒，中秋前能发货吗？
- label: ham
  kind: personal
  from: "周文 <zhouwen@yeah.net>"
  subject: "节哀"
  body: |
    建华，刚听说伯母去世的消息，心里很难过。小时候没少吃她包的饺子。后事有需要跑腿的尽管开口，你自己也要保重。
- label: ham
  kind: work
  from: "许律师 <xu@mingzhenglaw.cn>"
  subject: "租赁合同修改意见"
  attach: ["合同修订版.docx"]
  body: |
    马总：第八条违约金比例过高，建议改为两个月租金，其余见批注。

    本邮件含保密信息，仅供指定收件人使用。如误收，请通知发件人并删除。
- label: ham
  kind: personal
  from: "小林 <linlin@gmail.com>"
  subject: "Re: 晚上吃啥"
  body: |
    火锅吧，我先去排队。
- label: ham
  kind: small-business
  from: "顺通汽修 <fuwu@shuntongqx.cn>"
  subject: "车修好了"
  body: |
    郑师傅，刹车片和机油都换了，一共680元。右后轮扎了个钉子，顺手给您补了，不收钱。六点前来取就行。
- label: ham
  kind: personal
  from: "爷爷 <zhangfugui@21cn.com>"
  subject: "祝贺"
  body: |
    乐乐，听说你考上大学了，爷爷奶奶高兴得一夜没睡。给你准备了红包，开学前回来拿。在外要好好读书，与同学和睦相处。
- label: ham
  kind: work
  from: "人事部 方圆 <fangyuan@haichuanwl.com>"
  subject: "入职材料"
  body: |
    小唐你好，欢迎加入！下周一九点到三楼报到，请带毕业证、离职证明和体检报告。试用期三个月，社保从当月开始缴纳。
- label: ham
  kind: personal
  from: "楼下邻居 <qiu502@qq.com>"
  subject: "快递和漏水"
  body: |
    你好，你的快递被放到我家门口了，下班来拿吧。另外我家卫生间顶上有点渗水，周末能让物业上去看看吗？
- label: ham
  kind: personal
  from: "晓彤 <xiaotong.y@icloud.com>"
  subject: "到大理啦"
  attach: ["洱海.jpg"]
  body: |
    天气特别好，今天骑车绕了半个湖，晒黑了一圈。给你买了鲜花饼。我家猫还乖吗？
- label: ham
  kind: small-business
  from: "老杨果园 <yang@laoyangguoyuan.cn>"
  subject: "橙子发货了"
  body: |
    宋姐，您订的五箱今早现摘发出，三天左右到。收到后开箱通风，有坏果拍照给我，我给您补。
- label: ham
  kind: work
  from: "王教授 <wangzh@jiangbei.edu.cn>"
  subject: "论文第三稿"
  attach: ["批注.pdf"]
  body: |
    实验部分可以了，摘要还要精简，图五缺少误差线。改完周五组会讲一下，争取月底投出去。
- label: ham
  kind: personal
  from: "大伟 <dawei.c@hotmail.com>"
  subject: "年会中奖了"
  body: |
    我居然抽到一等奖，一台扫地机器人！家里已经有了，你刚搬家，周末给你拉过去。
- label: ham
  kind: personal
  from: "姑妈 <guma1960@163.com>"
  subject: "红烧肉做法"
  body: |
    五花肉先焯水，小火炒冰糖上色，加料酒、生抽和八角，倒开水炖一个钟头，最后大火收汁。盐要后放。
- label: ham
  kind: work
  from: "罗静 <luojing@boyuanmy.com>"
  subject: "请假"
  body: |
    主管早上好，孩子半夜发烧，我上午带他去医院。报关资料已经放在共享盘，下午尽量赶回来。
- label: ham
  kind: small-business
  from: "房东 蔡阿姨 <caiayi@126.com>"
  subject: "续租的事"
  body: |
    小徐，合同下月到期，你要续的话房租不涨。热水器我叫了师傅周日来换，家里留个人。
- label: ham
  kind: personal
  from: "阿芳 <fang.z@qq.com>"
  subject: "转发：航班信息"
  body: |
    记得来接我，行李有点多。

    > 1月18日 成都至上海虹桥 14:25起飞 17:05到达
- label: ham
  kind: work
  from: "杜鹏 <dupeng@xinkeruanjian.com>"
  subject: "会议纪要"
  body: |
    今天确定三件事：上线推迟一周，培训由小孟负责，预算超出部分重新申请。详情见[在线文档](https://docs.qq.com/doc/DWk3p8Rz)，有遗漏请补充。
- label: ham
  kind: personal
  from: "林淑芬 <shufen.lin@msa.hinet.net>"
  subject: "週末回家嗎"
  body: |
    阿哲，阿嬤這禮拜六過八十大壽，餐廳訂中午十二點。高鐵票買好跟我說，爸爸去車站載你。蛋糕姊姊會準備。
- label: ham
  kind: small-business
  from: "永興印刷 <service@yunghsing-print.com.tw>"
  subject: "名片打樣與匯款資訊"
  attach: ["打樣.pdf"]
  body: |
    陳小姐您好：

    附上名片打樣，請確認電話與地址。五盒含稅共1,260元，匯款後請告知帳號末五碼，我們就安排印製。

    敬祝 順心
- label: ham
  kind: personal
  from: "恩典小組 美惠 <meihui.c@yahoo.com.tw>"
  subject: "週五聚會"
  body: |
    親愛的弟兄姊妹平安：本週在我家查經，請各帶一道菜。也請繼續為張伯伯的手術禱告。願神祝福大家。
- label: ham
  kind: work
  from: "何家俊 <kc.ho@wingfat-trading.com.hk>"
  subject: "貨櫃延誤"
  body: |
    黃先生：因颱風關係，貨櫃要延至星期四才到葵涌。已通知倉庫改期，額外費用由船公司承擔。不便之處，敬請見諒。
- label: ham
  kind: personal
  from: "小安 <an.hsu@gmail.com>"
  subject: ""
  body: |
    https://maps.app.goo.gl/T7pLw3 就是這家，六點見
- label: ham
  kind: small-business
  from: "吳志明 <cmwu@pchome.com.tw>"
  subject: "商品尺寸不合"
  body: |
    您好，昨天收到的登山鞋小了半號，還沒穿出門，吊牌也在。請問可以換貨嗎？運費我可以自己負擔。
- label: ham
  kind: personal
  from: "爸 <laoli1957@163.com>"
  subject: "扫描件"
  attach: ["户口本.pdf"]
  body: |
    你要的，看看清不清楚。
- label: ham
  kind: small-business
  from: "爱宠动物医院 <doctor@aichongvet.cn>"
  subject: "豆豆的情况"
  body: |
    绝育手术很顺利，已经醒了。今晚先别喂食，头套戴满一周，下周二来拆线。
- label: ham
  kind: personal
  from: "思远 <siyuan.g@foxmail.com>"
  subject: "对不起"
  body: |
    昨天不该冲你发脾气，是我把工作上的情绪带回家了。今晚我做饭，咱们好好聊聊，行吗？
- label: ham
  kind: work
  from: "邓国华 <denggh@nanfangjc.com>"
  subject: "感谢各位"
  body: |
    各位同事，今天是我在公司的最后一天。八年来承蒙大家关照，手头的项目已交接给小冯。祝各位工作顺利，常联系。
