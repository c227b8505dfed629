# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "妈妈 <wangxiulan62@163.com>"
  subject: "腊肠寄了"
  body: |
    给你寄了十斤腊肠，收到放冰箱。过年的票抢到没有？别老熬夜。
- label: ham
  from: "阿强 <liqiang0413@qq.com>"
  subject: "钱还你了"
  body: |
    上个月借的三千转你卡上了，查一下。多亏兄弟，周末请你撸串。
- label: ham
  from: "小雯 <xiaowen.z@foxmail.com>"
  subject: "老公"
  body: |
    孩子送姥姥家了，今晚就咱俩。早点回来，我穿了你最喜欢的那条裙子😘
- label: ham
  from: "陈阿姨 <chenmeifang@126.com>"
  subject: "节哀"
  body: |
    小敏，听说你爸爸走了，我一夜没睡好。照顾好你妈，后天我去送他一程。
- label: ham
  from: "赵磊 <zhaolei78@sina.com>"
  subject: "睡你上铺的老赵"
  body: |
    毕业二十年没见了，从班长那儿要到你的邮箱。下月我去成都出差，出来喝两杯？
- label: ham
  from: "婷婷 <tingting.l@qq.com>"
  subject: "云南的照片"
  body: |
    都传网盘了 https://pan.baidu.com/s/1yN7k 提取码 8k2d，洱海那张你美翻了。
- label: ham
  from: "爷爷 <sunguoliang@163.com>"
  subject: "祝贺考上研究生"
  body: |
    全家都为你高兴。我和奶奶包了个红包，让你爸转给你。
- label: ham
  from: "志豪 <chihhao.w@gmail.com>"
  subject: "借一下行李箱"
  body: |
    下週去日本，你那個大的可以借我嗎？回來帶伴手禮給你。
- label: ham
  from: "姐 <liuyan85@126.com>"
  subject: "生啦"
  attach: ["宝宝.jpg"]
  body: |
    凌晨三点，六斤八两，母女平安。你当舅舅了！
- label: ham
  from: "浩浩 <haohao05@qq.com>"
  subject: "生活费"
  body: |
    爸，这月交了四级报名费和班费，饭卡快没钱了，能先给三百吗？周日视频再跟你细说。
- label: ham
  from: "大伟 <dawei.h@outlook.com>"
  subject: "想你了"
  body: |
    出差第五天，没你抢被子反而睡不着。周五来接我吧，老婆，亲一个。
- label: ham
  from: "二姑 <zhangguiying@sohu.com>"
  subject: "中秋吃饭"
  body: |
    订在老地方，六点。把对象带来让大家见见。
- label: ham
  from: "佳怡 <jiayi.c@gmail.com>"
  subject: "民宿分帳"
  body: |
    連油錢每人一千八，有空再轉給我就好。下次換去台東！
- label: ham
  from: "爸 <zhoujianguo@163.com>"
  subject: "老照片"
  attach: ["老照片.jpg"]
  body: |
    收拾柜子翻出来的，你五岁在动物园，门牙还缺一颗。
- label: ham
  from: "琳琳 <linlin.x@qq.com>"
  subject: "恭喜领证"
  body: |
    终于等到这天！伴娘必须是我，婚期定了马上告诉我。
- label: ham
  from: "老周 <zhoubin66@139.com>"
  subject: "明早爬山"
  body: |
    七点北门见，带上水。你嫂子烙了饼。
- label: ham
  from: "慧 <huihui.m@163.com>"
  subject: "帮我接下孩子"
  body: |
    临时开会走不开，四点半校门口，跟班主任说过了。谢谢亲姐！
- label: ham
  from: "阿杰 <jiejie.t@foxmail.com>"
  subject: "我错了"
  body: |
    早上不该冲你发火。买了草莓蛋糕，宝贝别生气了好不好。
- label: ham
  from: "阿嬤 <linsuchu@yahoo.com.tw>"
  subject: "生日快樂"
  body: |
    乖孫又大一歲了，記得吃豬腳麵線。什麼時候回台南？
- label: ham
  from: "表哥 <wuhao82@qq.com>"
  subject: "婚礼视频"
  body: |
    剪好了，[在这里](https://pan.baidu.com/s/1hL3v)，你上台抢捧花那段也在。
- label: ham
  from: "小妹 <yangxue93@126.com>"
  subject: "收到了"
  body: |
    哥，最后一万到账了，装修借的就算还清啦。别再提利息。
- label: ham
  from: "美玲 <meiling.ho@hotmail.com>"
  subject: "還記得我嗎，隔壁的美玲"
  body: |
    小時候天天一起上學，移民後就斷了聯絡。你表姐給了我電郵，十二月回港想約你飲茶。
- label: ham
  from: "晓东 <xiaodong.f@163.com>"
  subject: "手术顺利吗"
  body: |
    阿姨情况怎么样？需要人陪夜就说，我这周不忙。
- label: ham
  from: "圆圆 <yuanyuan7@qq.com>"
  subject: "抱抱你"
  body: |
    豆豆陪了你十三年，它一定很幸福。想哭就给我打电话。
- label: ham
  from: "儿子 <chenyu01@gmail.com>"
  subject: "到了"
  body: |
    妈，已经到宿舍了，行李都在，室友挺好。有时差，你们先睡。
- label: ham
  from: "水电刘师傅 <liushifu88@qq.com>"
  subject: "卫生间报价"
  body: |
    王姐，重做防水加换水管，连工带料两千六，三天完工。您看行的话周一进场。
- label: ham
  from: "恒木定制 <caiwu@hengmu-jiaju.cn>"
  subject: "衣柜尾款提醒"
  body: |
    李先生，衣柜已验收一个月，尾款4800元尚未收到。建行城东支行 6200 0000 4418 2073，户名恒木家具店。如已付请忽略。
- label: ham
  from: "康悦口腔 <qiantai@kangyue-kq.cn>"
  subject: "复诊提醒"
  body: |
    您约的是周六上午十点，何医生，根管第二次换药。来不了请提前说。
- label: ham
  from: "老马汽修 <laomaqixiu@163.com>"
  subject: "车修好了"
  body: |
    刹车片和机油都换了，一共七百八，六点前来取。
- label: ham
  from: "小芳髮廊 <fanghair@gmail.com>"
  subject: "給老客人"
  body: |
    過年前染燙照舊價，再送護髮一次。時段不多，要留位跟我說。
- label: ham
  from: "林悦 <yue@linyue-design.cn>"
  subject: "设计费发票"
  attach: ["发票.pdf"]
  body: |
    张总好，包装终稿已交付，电子发票见附件，麻烦月底前安排付款。
- label: ham
  from: "安心動物醫院 <service@anxin-vet.tw>"
  subject: "咪咪結紮完成"
  body: |
    已經醒了，五點後可以接回。頭套請戴滿十天。
- label: ham
  from: "周姐裁缝 <zhoucaifeng@126.com>"
  subject: "旗袍改好了"
  body: |
    腰放了一寸，盘扣重钉了，六十块。有空来试试。
- label: ham
  from: "吴老师 <wulaoshi.qin@qq.com>"
  subject: "下期学费"
  body: |
    朵朵的课还剩一节，续十二节是2160元。考级曲子请每天练。
- label: ham
  from: "甜屿烘焙 <tianyucake@163.com>"
  subject: "寿桃蛋糕"
  body: |
    十寸少糖，定金已收，周日十一点自提，尾款一百五。
- label: ham
  from: "诚账财务 <xu@chengzhang-cw.cn>"
  subject: "本月报税"
  body: |
    已申报完毕。请把银行回单寄来，另外下季度代账费九百元该交了。
- label: ham
  from: "茶农老郑 <zhengchanong@sina.com>"
  subject: "春茶做好了"
  body: |
    您订的两斤明天寄出。老主顾还按去年的价，另送一包茶样。
- label: ham
  from: "拾光照相馆 <photo@shiguang-zx.cn>"
  subject: "全家福选片"
  body: |
    样片[已上传](https://shiguang-zx.cn/x/62)，请挑八张精修，相框一周后可取。
- label: ham
  from: "阿明冷氣 <mingaircon@yahoo.com.tw>"
  subject: "清洗時間"
  body: |
    陳太太，週三下午兩點過去，兩台共三千元，麻煩先跟管理室說一聲。
- label: ham
  from: "明视眼镜 <dian@mingshi-yj.cn>"
  subject: "眼镜配好了"
  body: |
    孩子的镜片到了，请带他本人来调镜架。
- label: ham
  from: "小何电脑 <xiaohepc@qq.com>"
  subject: "检测结果"
  body: |
    是硬盘坏了，资料能导出来。换固态三百二，要修吗？
- label: ham
  from: "顺达搬家老孙 <sunbanjia@163.com>"
  subject: "周六搬家确认"
  body: |
    一辆厢货三个人，早八点到，含拆装床共八百，没有楼层费。
- label: ham
  from: "譯者許文 <hsuwen.tr@gmail.com>"
  subject: "第二次請款"
  attach: ["請款單.pdf"]
  body: |
    黃經理您好，五月稿費一萬二已逾期六週，可否告知匯款日期？請款單再附一次。
- label: ham
  from: "济生中医诊所 <yaofang@jisheng-zs.cn>"
  subject: "药煎好了"
  body: |
    七副共十四袋，今天下午可取，回去冷藏，饭后温服。
- label: ham
  from: "保洁张阿姨 <zhangayi70@qq.com>"
  subject: "这个月工钱"
  body: |
    一共来了四次，十二个小时，五百四。下周我回老家，停一次。
- label: ham
  from: "墨缘装裱 <moyuanbiao@126.com>"
  subject: "字裱好了"
  body: |
    您父亲那幅已装框，余款二百。尺寸大，最好开车来。
- label: ham
  from: "花间小铺 <huajian.hua@foxmail.com>"
  subject: "花已送到"
  attach: ["收据.jpg"]
  body: |
    您太太本人签收的，卡片也放了。收据附上。
- label: ham
  from: "高教练 <gaojiaolian@163.com>"
  subject: "科目二"
  body: |
    约上了，十八号上午考。明天六点半来练倒库，带身份证。
- label: ham
  from: "永發印刷 <order@wingfat-print.hk>"
  subject: "卡片已印好"
  body: |
    兩盒共港幣280元，可到店取貨，或以轉數快付款後寄出。
- label: ham
  from: "门窗老田 <tianmenchuang@qq.com>"
  subject: "定金收到"
  body: |
    纱窗已经下单，大概五天到货，到了我联系您安装。
