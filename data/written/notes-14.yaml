# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "אמא <ruthilevi@walla.co.il>"
  subject: "ארוחת שישי"
  body: |
    אתם באים השבוע? אני מכינה קציצות. תחזירו לי את הקופסאות, נשיקות לילדים.
- label: ham
  from: "יואב <yoavbr@gmail.com>"
  subject: "החזרתי לך"
  body: |
    העברתי בביט את ה־400 על הצימר. תודה שחיכית, אחי.
- label: ham
  from: "מיכל <michalsh@icloud.com>"
  subject: "הערב"
  body: |
    הילדים ישנים אצל סבתא. תחזור מוקדם, בעלי היפה, התגעגעתי 😘
- label: ham
  from: "אורלי <orlyk@netvision.net.il>"
  subject: "משתתפת בצערך"
  body: |
    דליה יקרה, שמעתי על אבא. אגיע מחר לשבעה. שלא תדעו עוד צער.
- label: ham
  from: "אבי <avimz@hotmail.com>"
  subject: "עשרים שנה מאז הטירונות"
  body: |
    קיבלתי את המייל שלך ממוטי. חזרתי לארץ עם המשפחה, נשב על קפה?
- label: ham
  from: "נועה <noagl@gmail.com>"
  subject: "תמונות מבר המצווה"
  body: |
    הכול באלבום, תראי את סבא רוקד https://photos.app.goo.gl/b5Mz7
- label: ham
  from: "דודה חנה <hanap@bezeqint.net>"
  subject: "מזל טוב"
  body: |
    איזו תינוקת מתוקה! תגידו מתי אפשר לבוא, אביא סיר מרק.
- label: ham
  from: "עידו <idorn@gmail.com>"
  subject: "טובה קטנה"
  body: |
    תוכל להוציא את הכלב מחר בצהריים? המפתח בארון החשמל.
- label: ham
  from: "שלומי אינסטלציה <shlomiinst@gmail.com>"
  subject: "הצעת מחיר"
  body: |
    החלפת הדוד כולל התקנה 2,300 ש״ח. פנוי ביום שלישי בבוקר.
- label: ham
  from: "נגריית אלון <office@alonwood.co.il>"
  subject: "תזכורת לתשלום"
  body: |
    נותרה יתרה של 1,800 ש״ח על הספרייה מחודש מאי. בנק 12, סניף 000, חשבון 441820. אודה להסדרה השבוע.
- label: ham
  from: "מרפאת ד״ר כץ <tor@katzdent.co.il>"
  subject: "התור שלך"
  body: |
    מחכים לך מחר ב־9:30 אצל השיננית. לביטול נא להתקשר.
- label: ham
  from: "מוסך דני <musachdani@walla.com>"
  subject: "הרכב מוכן"
  body: |
    עבר טסט והחלפנו רפידות. אפשר לאסוף עד ארבע.
- label: ham
  from: "סיגל קוסמטיקה <sigalcos@gmail.com>"
  subject: "ללקוחות הקבועות"
  body: |
    לקראת החג, עיצוב גבות במתנה עם טיפול פנים. כתבו לי לתיאום.
- label: ham
  from: "תמר רז <tamar@razedit.co.il>"
  subject: "קבלה"
  attach: ["kabala.pdf"]
  body: |
    ההעברה על העריכה התקבלה, תודה. מצורפת חשבונית מס.
- label: ham
  from: "המתפרה של לאה <leasews@gmail.com>"
  subject: "השמלה מוכנה"
  body: |
    המכפלת והרוכסן תוקנו, 90 שקלים. בשישי פתוח עד אחת.
- label: ham
  from: "แม่ <somsri.k@hotmail.com>"
  subject: "ส่งมะม่วงไปให้"
  body: |
    แม่ส่งมะม่วงกับน้ำพริกไปแล้วนะลูก สงกรานต์กลับบ้านไหม พ่อถามถึงทุกวัน
- label: ham
  from: "ต้น <ton.wch@gmail.com>"
  subject: "คืนเงินแล้วนะ"
  attach: ["slip.jpg"]
  body: |
    โอนสองพันที่ยืมไปซ่อมมอไซค์ให้แล้ว ขอบใจมากเพื่อน เดี๋ยวเลี้ยงหมูกระทะ
- label: ham
  from: "ฝน <fon.nrt@icloud.com>"
  subject: "คิดถึงที่รัก"
  body: |
    คืนนี้ลูกไปนอนบ้านยาย รีบกลับนะคะคุณสามี อยากกอดจะแย่แล้ว
- label: ham
  from: "ป้านิด <nid.sp@yahoo.com>"
  subject: "เสียใจด้วยนะ"
  body: |
    ป้าเพิ่งรู้เรื่องคุณพ่อ พรุ่งนี้จะไปฟังสวดที่วัด ดูแลแม่ดี ๆ นะหลาน
- label: ham
  from: "เอก <ek.pnm@hotmail.com>"
  subject: "จำเราได้ไหม เอกห้องสาม"
  body: |
    ไม่เจอกันยี่สิบปี ได้อีเมลมาจากหน่อย เดือนหน้าเราไปขอนแก่น กินข้าวกันสักมื้อ
- label: ham
  from: "มิ้นท์ <mint.ch@gmail.com>"
  subject: "รูปทริปน่าน"
  body: |
    ลงอัลบั้มครบแล้วนะทุกคน https://photos.app.goo.gl/n8Nn2
- label: ham
  from: "น้าอ้อย <aoy.tk@gmail.com>"
  subject: "ยินดีด้วยบัณฑิตใหม่"
  body: |
    น้าภูมิใจมาก วันรับปริญญาจะพายายไปถ่ายรูปด้วยนะ
- label: ham
  from: "พี่บอย <boy.sr@outlook.com>"
  subject: "ฝากแมวหน่อย"
  body: |
    เสาร์อาทิตย์นี้พี่ไม่อยู่ แวะให้อาหารเจ้าส้มทีนะ กุญแจอยู่ที่เดิม
- label: ham
  from: "ช่างหนุ่ม <changnum.air@gmail.com>"
  subject: "ราคาซ่อมแอร์"
  body: |
    เปลี่ยนมอเตอร์พัดลมรวมล้าง 1,800 บาทครับ ถ้าตกลงผมเข้าไปวันพุธบ่าย
- label: ham
  from: "ร้านป้ายสมชาย <bill@somchaisign.co.th>"
  subject: "แจ้งยอดค้างชำระ"
  body: |
    ค่าป้ายหน้าร้าน 4,500 บาทเลยกำหนดมาสองสัปดาห์แล้วค่ะ รบกวนโอนเข้ากสิกร 000-4-41820-7 แล้วส่งสลิปด้วยนะคะ
- label: ham
  from: "คลินิกหมอแพร <nad@praedental.com>"
  subject: "นัดพรุ่งนี้"
  body: |
    คุณวิภามีนัดขูดหินปูนสิบโมงค่ะ หากไม่สะดวกโทรเลื่อนได้
- label: ham
  from: "อู่ลุงชัย <chaigarage@hotmail.com>"
  subject: "รถเสร็จแล้ว"
  body: |
    เปลี่ยนผ้าเบรกกับน้ำมันเครื่องเรียบร้อย มารับได้ก่อนหกโมงครับ
- label: ham
  from: "ร้านผมพี่แอน <annsalon@gmail.com>"
  subject: "สำหรับลูกค้าประจำ"
  body: |
    เดือนนี้ทำสีแถมอบไอน้ำค่ะ ร้านหยุดวันจันทร์ จองคิวกับพี่ได้เลย
- label: ham
  from: "ขนมบ้านจูน <junebake@gmail.com>"
  subject: "ได้รับมัดจำแล้ว"
  body: |
    เค้กมะพร้าวสองปอนด์รับวันเสาร์นะคะ เหลือจ่ายอีก 350 บาท
- label: ham
  from: "กานต์ <karn@karnplae.com>"
  subject: "ใบแจ้งหนี้งานแปล"
  attach: ["invoice.pdf"]
  body: |
    แนบยอดเดือนนี้มาแล้วครับ หัก ณ ที่จ่ายสามเปอร์เซ็นต์ตามเดิม
- label: ham
  from: "Mẹ <nguyenthilan58@gmail.com>"
  subject: "Mẹ gửi đồ quê"
  body: |
    Có gà với rau, chiều con ra bến xe lấy nhé. Tết được nghỉ mấy ngày? Bố nhắc con suốt.
- label: ham
  from: "Tuấn <tuanpham90@yahoo.com>"
  subject: "Trả tiền mày nè"
  body: |
    Tao chuyển lại ba triệu mượn hôm sửa xe rồi. Cảm ơn nha, cuối tuần đi nhậu.
- label: ham
  from: "Hương <huongtr@icloud.com>"
  subject: "Chồng ơi"
  body: |
    Con sang bà ngoại rồi. Tối về sớm với vợ nhé, nhớ anh lắm 😘
- label: ham
  from: "Cô Hạnh <hanhle@gmail.com>"
  subject: "Chia buồn cùng cháu"
  body: |
    Cô vừa hay tin ông mất. Mai cô chú sang thắp hương. Cháu giữ sức khỏe nhé.
- label: ham
  from: "Dũng <dungvo@hotmail.com>"
  subject: "Dũng lớp 12A đây"
  body: |
    Hai chục năm rồi! Xin được mail của cậu từ lớp trưởng. Tháng sau tớ về Huế, cà phê nhé?
- label: ham
  from: "Linh <linhdo@gmail.com>"
  subject: "Ảnh Đà Lạt"
  body: |
    Up hết lên đây rồi nha cả nhà https://photos.app.goo.gl/l4Dl9
- label: ham
  from: "Cậu Ba <bahuynh@yahoo.com.vn>"
  subject: "Chúc mừng con"
  body: |
    Nghe má nói con đậu đại học, cậu mừng quá. Cậu gửi chút tiền mua sách.
- label: ham
  from: "Chị Mai <maibui@outlook.com>"
  subject: "Nhờ em chút"
  body: |
    Chiều đón bé Na giúp chị được không? Chị họp muộn, đã báo cô giáo rồi.
- label: ham
  from: "Thợ Hùng <hungdiennuoc@gmail.com>"
  subject: "Báo giá máy bơm"
  body: |
    Thay bơm mới cả công là 1.900.000đ chị ạ. Chị đồng ý thì sáng mai em qua.
- label: ham
  from: "Mộc Thành <ketoan@mocthanh.vn>"
  subject: "Nhắc thanh toán tủ bếp"
  body: |
    Anh Nam còn 6 triệu đã quá hạn mười ngày. Nhờ anh chuyển vào Vietcombank 0004418207 giúp xưởng. Cảm ơn anh.
- label: ham
  from: "Nha khoa An <lichhen@nhakhoaan-dn.vn>"
  subject: "Lịch tái khám"
  body: |
    Chị có hẹn siết niềng lúc 17h thứ Năm. Nếu bận xin báo trước.
- label: ham
  from: "Sửa xe Tài <taisuaxe@gmail.com>"
  subject: "Xe xong rồi"
  body: |
    Đã thay nhông sên và nhớt, hết 480 ngàn. Anh ghé lấy trước bảy giờ.
- label: ham
  from: "Nhà may Thu <nhamaythu@yahoo.com>"
  subject: "Áo dài của chị"
  body: |
    Em may xong rồi, mời chị qua thử, chật đâu em sửa luôn.
- label: ham
  from: "Tiệm tóc Vy <vytoc@gmail.com>"
  subject: "Gửi khách quen"
  body: |
    Tháng này các chị uốn tóc được tặng hấp dầu. Nhắn em để giữ chỗ nhé.
- label: ham
  from: "Cô Thảo <thaogiasu@gmail.com>"
  subject: "Học phí tháng 9"
  body: |
    Bé Minh học tám buổi, tổng 1,6 triệu. Tháng trước cô nhận đủ rồi ạ.
- label: ham
  from: "Khoa <khoa@khoachupanh.vn>"
  subject: "Album cưới đã in"
  attach: ["hoadon.pdf"]
  body: |
    Hai bạn ghé studio nhận nhé. Hóa đơn phần còn lại mình đính kèm.
- label: ham
  from: "Мама <oksanahn@ukr.net>"
  subject: "Передачка"
  body: |
    Доню, відправила Новою поштою мед і горіхи. Забери до п'ятниці й подзвони бабусі.
- label: ham
  from: "Тарас <tarasbk@gmail.com>"
  subject: "Повернув борг"
  body: |
    Скинув тобі дві тисячі на картку. Дякую, друже, що виручив із генератором.
- label: ham
  from: "Іра <irynam@icloud.com>"
  subject: "коханий"
  body: |
    Ще три дні, і ти вдома. Сплю у твоїй футболці й страшенно сумую. Цілую, твоя дружина.
- label: ham
  from: "Галина <halynap@i.ua>"
  subject: "Щирі співчуття"
  body: |
    Олю, щойно дізналася про тата. Світла пам'ять. Скажи, чим допомогти.
- label: ham
  from: "Андрій <andriyko@meta.ua>"
  subject: "Скільки років!"
  body: |
    Це Андрій, твій сусід по гуртожитку. Пошту дала Леся. Буду у Львові в травні, вип'ємо кави?
- label: ham
  from: "Соломія <solomiyad@gmail.com>"
  subject: "Світлини з Карпат"
  body: |
    Усе в альбомі, додавайте свої https://photos.app.goo.gl/r2Kp5
- label: ham
  from: "Дідусь <mykolas@ukr.net>"
  subject: "Вітаємо зі вступом"
  body: |
    Пишаємося тобою, онучку! Переказали трохи на підручники.
- label: ham
  from: "Юрко <yurkol@gmail.com>"
  subject: "Є прохання"
  body: |
    Позичиш дриль на суботу? Треба нарешті повісити карниз.
- label: ham
  from: "Майстер Богдан <bohdansanteh@ukr.net>"
  subject: "Вартість робіт"
  body: |
    Заміна бойлера коштуватиме 1800 грн без матеріалів. Можу в четвер, якщо буде світло.
- label: ham
  from: "ФОП Кравець <oblik@kravetsmebli.com.ua>"
  subject: "Несплачений рахунок 27"
  body: |
    Нагадую про залишок 5400 грн за шафу, термін минув. IBAN UA00 3052 9900 0002 6004 4182 0735 1. Дякую.
- label: ham
  from: "Стоматологія Усміх <zapys@usmih-rivne.com.ua>"
  subject: "Ваш запис"
  body: |
    Чекаємо завтра о 10:00 на пломбування. Підтвердьте, будь ласка.
- label: ham
  from: "СТО у Василя <stovasyl@gmail.com>"
  subject: "Авто готове"
  body: |
    Замінили мастило й колодки, разом 3200. Забирайте до сьомої.
- label: ham
  from: "Перукарка Надя <nadiahair@ukr.net>"
  subject: "Постійним клієнткам"
  body: |
    Дівчата, у лютому догляд до фарбування у подарунок. Є місця на середу.
- label: ham
  from: "Олена Гук <olena@hukpereklad.com>"
  subject: "Переклад готовий"
  attach: ["skan.pdf"]
  body: |
    Свідоцтво завірене, оплату отримала. Оригінал можна забрати в офісі.
- label: ham
  from: "Торти від Марти <martatorty@gmail.com>"
  subject: "Замовлення на неділю"
  body: |
    Вишневий, два кілограми, буде на одинадцяту. Доплата 600 грн.
- label: ham
  from: "Ательє Нитка <nytka.atelie@i.ua>"
  subject: "Куртка"
  body: |
    Блискавку замінили, можете забирати. Працюємо до шостої.
- label: ham
  from: "Cerrajería Toño <cerrajeriatono@gmail.com>"
  subject: "Copias de llaves"
  body: |
    Ya están las tres de seguridad que encargó. Son 54 euros, traiga la tarjeta del bombín.
- label: ham
  from: "Estofos Brito <estofosbrito@sapo.pt>"
  subject: "Sofá pronto"
  body: |
    Ficou como novo, D. Fátima. Entregamos na quinta de manhã, faltam 260 € do valor combinado.
