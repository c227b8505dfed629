# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "恒达五金 周明 <zhouming@hengda-wujin.cn>"
  subject: "不锈钢合页报价"
  attach: ["报价单.xlsx"]
  body: |
    李经理：

    您好！根据贵司昨天发来的图纸，现将报价附上。304不锈钢合页五千只，含税单价六元八角，运费由我方承担。因孔位与常规型号不同，需另收模具费一千二百元。样品一周内寄出，确认后二十天交货。图纸上没有注明表面要拉丝还是抛光，烦请告知。如有疑问，欢迎随时来电。

    顺祝商祺！
    周明
    电话：0757-8555 0162
- label: ham
  kind: personal
  from: "妈妈 <wangxiulan62@163.com>"
  subject: "家里都好"
  body: |
    小雨：

    你寄的护膝收到了，你爸天天戴着去公园下棋，见人就说是闺女买的。奶奶的白内障手术很顺利，现在连我脸上的皱纹都看得清。楼下张阿姨家添了孙子，我替你随了份子。今年的腊肠已经灌好，晾干了就给你寄。你别总点外卖，胃不舒服就熬点小米粥。春节的票要是不好买，晚两天回来也没关系。

    妈妈
- label: ham
  kind: small-business
  from: "小陈家电维修 <chen@xiaochen-weixiu.cn>"
  subject: "上门时间"
  body: |
    刘女士，洗衣机的排水泵到货了。明天下午三点过去方便吗？连工带料一百六。
- label: ham
  kind: personal
  from: "阿杰 <ajie1991@qq.com>"
  subject: "火锅钱"
  body: |
    昨晚一人一百二，已经转你了。下回别点特辣，我到现在还没缓过来。
- label: ham
  kind: small-business
  from: "林晓 <linxiao@xiaolin-design.com>"
  subject: "菜单设计尾款事宜"
  attach: ["对账单.pdf"]
  body: |
    赵总，您好：

    新菜单和门头的源文件已于上月十日交付，听说开业很热闹，恭喜！按照合同约定，尾款四千五百元应在验收后十五日内结清，目前尚未到账，麻烦您请财务核实一下。发票已经开好，收款账户仍是合同上的招商银行账户，户名林晓。另外，外卖平台用的图片尺寸我顺手改好了，不另收费。

    林晓
    本邮件含有保密信息，如误收请告知发件人并删除。
- label: ham
  kind: personal
  from: "老孙 <sunguoqiang@sina.com>"
  subject: "读屏软件的问题"
  body: |
    小吴：

    又要麻烦你了。手机升级以后，读屏一到输入验证码的地方就不出声，我挂号试了三回都没成。女儿在外地，电话里讲了半天我也没弄明白。还有，输入法原来会解释每个字怎么组词，现在不解释了，这封信里要是有错别字你多包涵。你周六来社区做志愿者的时候，能不能顺便帮我调一调？我上午都在活动室。

    老孙
- label: ham
  kind: small-business
  from: "青禾茶行 <service@qinghe-tea.com.tw>"
  subject: "Re: 中秋禮盒訂購"
  body: |
    黃小姐您好：

    八十盒凍頂烏龍已為您保留，提袋上可以加印貴公司名稱，請於週五前提供標誌檔案。因颱風影響，山上道路這兩天封閉，出貨會比原訂晚三天，仍趕得及在節前送達。您給的名單中有兩筆地址缺少樓層，我已用黃色標示，再麻煩確認。訂金已收到，餘款待到貨後匯款即可，發票將隨貨附上。

    青禾茶行 許雅芳 敬上
    049-255-0147
- label: ham
  kind: personal
  from: "婷婷 <tingting.h@126.com>"
  subject: "毕业照"
  attach: ["合影.jpg"]
  body: |
    照片洗出来啦！八个人里五个闭眼，只有这张能看。想你们了。
- label: ham
  kind: small-business
  from: "安居装饰 <gongcheng@anju-zs.cn>"
  subject: "水电验收及补充协议"
  attach: ["补充协议.pdf"]
  body: |
    尊敬的郑先生：

    您家的水电改造已经完工，打压测试合格。封槽之前需要您到现场验收，原定周六上午，因物业周末不允许施工，想改到周五下午四点。厨房新增的三个插座和净水器管路共计七百八十元，已写入补充协议，请过目后签字。瓷砖下周二进场，阳台那款缺货，到时我带两块相近的样品给您挑。

    项目负责人 何建军
- label: ham
  kind: personal
  from: "陈老师 <chenlihua@foxmail.com>"
  subject: "乐乐最近的情况"
  body: |
    乐乐妈妈：

    您好。这两周乐乐上课总眯着眼睛看黑板，抄题也常抄错，我暂时把他调到了第二排，建议您抽空带他查一下视力。孩子其他方面都很好，作文写外公修自行车，写得特别生动，我在班上念了。下周四学校开运动会，他报了接力，请给他准备一双合脚的球鞋。您要是想当面聊，放学后我都在办公室。

    陈老师
- label: ham
  kind: small-business
  from: "鲜丰果蔬 <dingdan@xianfeng-guoshu.cn>"
  subject: "明早送货"
  body: |
    王师傅，明天市场检修，送货推迟到八点。冬笋没有了，换茭白行吗？
- label: ham
  kind: personal
  from: "志远 <zhiyuan.li@gmail.com>"
  subject: "关于借钱的事"
  body: |
    大伟：

    你昨天吞吞吐吐的，我回家才想明白。叔叔住院是大事，跟我还客气什么。我和小敏商量过了，手头有三万暂时用不着，你先拿去交押金，等医保报销下来再说，不用写借条。当年我找工作在你那儿白住了半年，你也没跟我算过。陪夜要是顶不住，周末我来替你一晚。自己记得吃饭，别先累垮了。

    志远
- label: ham
  kind: small-business
  from: "悦音琴行 <info@yueyin-piano.cn>"
  subject: "Re: 国庆营业吗"
  body: |
    您好，一号到三号休息，四号起照常营业。您的古筝已换好弦，随时可以来取。
- label: ham
  kind: personal
  from: "表姐 <meiling.c@hotmail.com>"
  subject: "生日快樂"
  body: |
    小弟生日快樂！又老一歲啦。禮物放在管理室，下班記得去拿。
- label: ham
  kind: small-business
  from: "正信代理记账 <xu@zhengxin-cw.cn>"
  subject: "本月报税所需资料"
  body: |
    马老板：

    您好！本月申报截止到十五号，目前还缺基本户的银行流水、两位新员工的工资表，以及购买冷柜的那张发票。请最迟周三交给我，拍照也可以。初步算下来，本季度销售额没有超过免征额度。另外，我们的服务合同月底到期，明年收费不变，续签的文本我下次去店里时带上，您盖个章就行。

    徐会计
    电话：0571-8555 0139
- label: ham
  kind: personal
  from: "苏晴 <suqing@outlook.com>"
  subject: "写在大理的晚上"
  body: |
    亲爱的：

    今天骑车绕了小半个洱海，晒得鼻子都脱皮了。傍晚坐在岸边看云，下意识转头想叫你看，才想起你还在加班。原以为一个人旅行会很自在，结果一路都在攒要讲给你听的话。客栈老板养了只胖橘猫，睡相跟你一模一样。给你买了鲜花饼，能不能剩到家不敢保证。周日晚上九点落地，来接我吧，想第一个见到你。

    晴
- label: ham
  kind: small-business
  from: "顺达货运 调度 <diaodu@shunda-huoyun.cn>"
  subject: "关于提单信息的确认"
  body: |
    陈小姐：

    您好！贵司发往鹿特丹的一个小柜已订到十八号的船期，拖车周三早上八点到厂装货。提单草稿上的毛重与装箱单相差四十公斤，请核实后于明天中午前回复，截单之后再改会产生费用。木托盘需要有熏蒸标识，麻烦提醒仓库留意。海运费和港杂费的账单开船后发您，仍按月结处理。

    祝工作顺利！
    顺达货运 高磊
- label: ham
  kind: personal
  from: "爷爷 <liudeshan@163.com>"
  subject: "院里的枣熟了"
  body: |
    浩浩：

    这封信是爷爷在老年大学学了拼音以后自己打的，打了一上午。院里的枣今年结得特别多，你小时候爬的那根树枝都压弯了。你奶奶晒了两簸箕，说给你留着。听你爸说你考研压力大，爷爷不懂那些，只知道庄稼有早熟晚熟，尽力就行。晚上别熬太晚。收到了给我回几个字，让我知道发成功了。

    爷爷
- label: ham
  kind: small-business
  from: "美佳干洗 <dian@meijia-ganxi.cn>"
  subject: "羽绒服已洗好"
  body: |
    张先生，两件羽绒服可以取了，袖口开线处已帮您缝好。晚上八点关门。
- label: ham
  kind: personal
  from: "小胖 <xiaopang88@qq.com>"
  subject: "笑死我了"
  body: |
    这只哈士奇跟主人吵架还吵赢了，快看：https://www.bilibili.com/video/BV1xk4y1m7Qe
- label: ham
  kind: small-business
  from: "明理律师事务所 方律师 <fang@mingli-law.cn>"
  subject: "股权转让协议修改稿"
  attach: ["协议修改稿.docx"]
  body: |
    尊敬的杜女士：

    根据昨天会谈的情况，我对协议作了三处修改：转让款改为分两期支付，交割前的债务由原股东承担，并增加了两年的竞业限制。请您审阅，如无异议，可约对方下周一来所签署。届时请携带身份证原件、公章及股东会决议。变更登记预计需要五个工作日。

    方志成
    本邮件及附件仅供指定收件人使用，未经许可请勿复制或转发。
- label: ham
  kind: personal
  from: "五楼小周 <zhoumin502@126.com>"
  subject: "装修打扰了"
  body: |
    王阿姨：

    您好，我是楼上新搬来的小周。我家下周一开始翻修厨房，头三天要敲瓷砖，声音会比较大，实在抱歉。听物业说叔叔身体不好，中午要休息，我已经交代师傅十二点到两点半不动工，周末也不干。楼道里的灰我们每天收工时打扫。要是有什么影响，您直接上来找我就行。门口挂了一袋老家的橙子，请您尝尝。

    小周
- label: ham
  kind: small-business
  from: "云杉印务 <yewu@yunshan-print.cn>"
  subject: "台历打样意见"
  body: |
    孙主任：

    您好！台历样品今天已经快递寄出。封面的红色印在特种纸上会比屏幕显示略暗，请以实物为准。校对时发现九月份的农历有一处错位，我们已经更正。如果本周五前签样，一千本可在十二月十日交货；再晚就赶上年底高峰，恐怕要顺延一周。合同金额一万三千元，请先安排三成预付款。

    云杉印务 罗娟
- label: ham
  kind: personal
  from: "老婆 <huiwen.z@qq.com>"
  subject: "接孩子"
  body: |
    临时要开会，今天你去接朵朵。别忘了她的水壶，上次就落在教室了。
- label: ham
  kind: small-business
  from: "康宁口腔 <qiantai@kangning-kq.cn>"
  subject: "复诊改期"
  body: |
    您好，李医生周四外出学习，您的复诊改到周六上午十点可以吗？
- label: ham
  kind: personal
  from: "阿芳 <afang.lin@yahoo.com.tw>"
  subject: "媽媽開刀的事"
  body: |
    二哥：

    媽的膝蓋手術排在下個月八號，醫生說大概住院五天，之後要復健兩三個月。我已經跟公司請了一週的假，第二週能不能換你回來？浴室的扶手和便盆椅我先買了，費用之後再一起算。她嘴上說不怕，昨天卻偷偷去廟裡拜拜，還把存摺放哪裡都交代了一遍。你有空多打電話，跟她聊聊孫子就好。

    小妹
- label: ham
  kind: small-business
  from: "绿野园艺 <service@lvye-yuanyi.cn>"
  subject: "绿植租摆续约"
  attach: ["续约合同.pdf"]
  body: |
    行政部韩女士：

    您好！贵公司的绿植养护合同将于本月底到期，续约文本见附件，月租仍为八百六十元。前台那棵发财树因为正对空调出风口，叶子掉得厉害，周二我们免费更换并调整位置。另外想请您提醒同事，不要把剩茶和咖啡倒进花盆。合同盖章后交给养护师傅带回即可，发票按季度开具。

    绿野园艺 唐师傅
- label: ham
  kind: personal
  from: "班长 <banzhang08@sina.com>"
  subject: "聚会照片"
  body: |
    照片都传到班级相册了，自己去认领。还剩三百块班费，留着下次用。
- label: ham
  kind: small-business
  from: "叶子翻译工作室 <ye@yezi-fanyi.com>"
  subject: "Re: 字幕翻译询价"
  body: |
    邱导演：

    您好，样片看完了，很受触动。全片七十八分钟，中译英加时间轴共计六千二百元，十天可以交稿。片中几位老人讲的是闽东方言，需要您提供普通话听写稿；渔歌部分我想保留韵脚，会给两个版本供您选择。若要赶电影节的报名截止日，最好本周内确定。开工前付一半，其余验收后结清。

    叶青
    www.yezi-fanyi.com
- label: ham
  kind: personal
  from: "建国 <jianguo.ma@139.com>"
  subject: "合唱团排练通知"
  body: |
    各位老伙伴：

    重阳节演出定在文化馆小剧场，我们排第四个。从本周起，排练改到周二、周五上午九点，地点还是社区二楼。男同志穿白衬衫黑裤子，女同志的丝巾由刘大姐统一去买，每人十五元。歌词我用大号字重新打印了，不用再带放大镜。指挥说第二段总是越唱越快，请大家在家跟着录音多练几遍。

    老马
- label: ham
  kind: small-business
  from: "老李汽修 <laoli@laoli-qixiu.cn>"
  subject: "保险定损"
  body: |
    定损员来过了，保险杠可以换新，不用您掏钱。周五下午来提车。
- label: ham
  kind: personal
  from: "嘉欣 <kayan.wong@gmail.com>"
  subject: "搬到曼城之後"
  body: |
    阿詩：

    轉眼搬來半年了，這裡一星期下五天雨，我終於明白英國人為甚麼總在談天氣。兒子適應得比我快，已經開始糾正我的發音。我在圖書館找到一份兼職，同事都很友善。最掛念的是樓下茶餐廳的奶茶，還有和你放工後亂逛的日子。你媽媽的身體好些了嗎？聖誕如果有假期就過來吧，客房已經收拾好了。

    嘉欣
- label: ham
  kind: small-business
  from: "山里人家民宿 <kefu@shanli-minsu.cn>"
  subject: "退还押金及发票"
  body: |
    蒋先生：

    感谢您和同事们上周来住。五百元押金已原路退回，一般两天内到账。住宿和餐费的发票需要公司全称与税号，请您回信告知，我当天就开。您提到二楼热水不稳，我们请人查了，是增压泵的问题，现已修好，给大家添麻烦了。会议室里落下一个翻页笔和一件灰色外套，给个地址我寄过去。

    阿秀
- label: ham
  kind: personal
  from: "儿子 <haoran.w@foxmail.com>"
  subject: "到学校了"
  body: |
    爸，到宿舍了，室友都挺好。包里的钱我看见了，你又偷偷塞。
- label: ham
  kind: small-business
  from: "文华图文 <wenhua@wenhua-tuwen.cn>"
  subject: "标书装订"
  body: |
    文件收到，一正四副，胶装，下午五点前能好。第十二页是空白页，要保留吗？
- label: ham
  kind: personal
  from: "子轩 <zixuan.g@163.com>"
  subject: "对不起"
  body: |
    小满：

    昨晚是我不对。你加班到那么晚，只是想让我听你说说话，我却一直盯着手机，还嫌你想太多。你关上门以后，我看见锅里给我留的汤，心里特别难受。在一起四年，我好像把你的好当成了理所当然。今天我早点下班，去买你爱吃的那家糖炒栗子，在你公司楼下等。你要是还生气，就边吃边骂我。

    子轩
- label: ham
  kind: small-business
  from: "鸿运纺织 财务部 <caiwu@hongyun-fz.cn>"
  subject: "十一月对账单"
  attach: ["对账单.xlsx"]
  body: |
    吴总：

    您好！附上十一月对账单，本月发货四批，扣除退回的两匹色差布，应付货款合计八万六千四百元。另有十月份余款一万二千元尚未结清。临近年底，我厂要给工人发工资，恳请在二十五日前一并安排，汇入合同所列对公账户。数字如有出入请及时联系，核对无误请盖章回传。感谢一年来的关照。

    财务部 沈红
- label: ham
  kind: personal
  from: "姑妈 <guifang.x@sohu.com>"
  subject: "电脑老弹窗"
  body: |
    小磊：

    我那台电脑最近一开机就往外蹦广告，关了一个又来一个，桌面上还多了好几个不认识的图标。我就是前几天想下载个广场舞的曲子，别的什么也没干。你姑父说要重装，我怕把相片弄没了，没让他动。你哪天下班顺路来看看吧，再教教我怎么把歌拷到小音箱里。想吃什么馅的饺子提前说。

    姑妈
- label: ham
  kind: small-business
  from: "童画美术 <laoshi@tonghua-art.cn>"
  subject: "周六写生"
  body: |
    果果爸爸，周六改在植物园上课，九点东门集合，请带小板凳和帽子。
- label: ham
  kind: personal
  from: "阿伟 <awei.c@qq.com>"
  subject: "羽毛球"
  body: |
    今晚七点三号场，三缺一，来不来？拍子我多带一把。
- label: ham
  kind: small-business
  from: "德馨家政 <dexin@dexin-jiazheng.cn>"
  subject: "月嫂服务安排"
  body: |
    宋女士：

    您好！您面试选定的赵阿姨已经把档期留出，从预产期起共四十二天，提前或推后一周都可以协调。她的健康证上月刚更新，复印件会随合同一起给您。服务费由公司代收，上户满三天再付余款，不合适可以换人。您家有猫的情况已告诉她，她不介意。住院当天请家人给我打个电话。祝一切顺利！

    店长 冯丽
- label: ham
  kind: personal
  from: "晓东 <xiaodong.r@gmail.com>"
  subject: "向您报个喜"
  body: |
    周老师：

    好久没给您写信了。我的博士论文上周通过了答辩，秋天就去兰州一所大学教书。这些天总想起高二那年我打算退学去打工，您骑了二十里山路到我家，跟我爹在院子里谈到天黑。没有那一趟，就没有我的今天。论文的致谢里第一个写的是您。暑假我回县里，想去看看您和师母，不知道你们哪几天在家。

    学生 晓东
- label: ham
  kind: small-business
  from: "金穗粮油 <jinsui@jinsui-ly.cn>"
  subject: "货款收到"
  body: |
    郭老板，三千二百元已收到，大米明早随车送到食堂后门。谢谢！
- label: ham
  kind: personal
  from: "邻居小何 <hejing@126.com>"
  subject: "被子"
  body: |
    要下雨了，你家晾在楼顶的被子我先收回来了，下班来拿。
- label: ham
  kind: small-business
  from: "星辰软件工作室 <dev@xingchen-soft.cn>"
  subject: "小程序验收说明"
  body: |
    田园长：

    您好！报名小程序的测试版已经做好，请安排两位老师试用一周。上次提出的请假登记和大字模式都已加入，家长用读屏软件也能正常填写。按照合同，验收通过后支付第二笔款项五千元，此后一年内的故障免费处理。服务器是以幼儿园名义购买的，明年六月需要续费，我会提前提醒。有问题请汇总后发给我。

    顾晨
- label: ham
  kind: personal
  from: "丽娜 <lina.q@outlook.com>"
  subject: "猫咪托付给你啦"
  body: |
    佳佳：

    谢谢你肯帮忙照顾汤圆。猫粮在鞋柜上，每天两小勺，罐头隔天给半个，它装可怜你也别信。肾病的药要碾碎拌进去，宠物医院的电话贴在冰箱上了。它怕生，头两天多半躲在沙发底下，不用硬拉。阳台的纱窗千万别开。我出差到十九号，冰箱里的车厘子和酸奶都归你，回来再请你吃顿好的。

    丽娜
- label: ham
  kind: small-business
  from: "南洋印章招牌 <sales@nanyang-sign.com.my>"
  subject: "招牌安装时间"
  body: |
    林老板：

    您好！市议会的招牌准证已经批下来了，我们打算星期四早上七点安装，趁店门口还没有车。吊车大约要用两个小时，麻烦您先跟隔壁咖啡店打声招呼。灯箱的电线需要从店里拉出来，请留一位员工开门。总数三千八百令吉，扣除订金后尚余一千九百，完工后转账或开支票都可以。预祝开张大吉！

    黄志强
- label: ham
  kind: personal
  from: "大姐 <shuzhen.d@163.com>"
  subject: "清明回乡的安排"
  body: |
    弟弟妹妹们：

    今年清明我们四号一早回去给爸妈扫墓，老三开车，七点在我家楼下集合。山上不让烧纸了，我订了两束菊花，再带上爸爱吃的花生糕。坟前的台阶被雨冲坏了，堂哥已经找人修好，一共九百，咱们三家平摊。中午在二婶家吃饭，她八十六了，总念叨你们，孩子们能去的都带上吧。

    大姐
