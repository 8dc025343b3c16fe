/** Kitchen goods, crafts, cloth, and the words that describe things. Each line is the names of one thing. Model-written. */
export const GOODS = `
பானை, paanai, panai, pot, matka
சட்டி, chatti, satti, pot, pan, handi
குடம், kudam, pot, water pot, pitcher
மண்பானை, மண்சட்டி, மண்பாண்டம், manpanai, manchatti, clay pot, mud pot, earthen pot, earthenware, pottery, matka
மண், களிமண், man, mann, kaliman, clay, mud, earthen, terracotta
சுடுமண், suduman, terracotta
கல்சட்டி, கற்சட்டி, kalchatti, stone pot, soapstone pot
மாக்கல், மாவுக்கல், maakkal, soapstone
கல், கருங்கல், kal, karungal, stone, granite
அம்மி, அம்மிக்கல், ammi, ammikkal, grinding stone, sil batta
ஆட்டுக்கல், ஆட்டுரல், aattukkal, grinding stone, wet grinder
உரல், இடிகல், ural, idikal, mortar, mortar and pestle
உலக்கை, ulakkai, pestle
திருகை, thirugai, millstone, chakki
தோசைக்கல், தவா, dosaikkal, dosa tawa, dosa pan, tawa, tava, griddle
வாணலி, கடாய், vaanali, kadai, kadhai, wok, frying pan
பணியாரக்கல், பணியாரச் சட்டி, paniyarakkal, paniyaram pan, appe pan
உருளி, uruli, urli
பாத்திரம், pathiram, vessel, utensil, cookware
அண்டா, anda, cauldron
சொம்பு, செம்பு, sombu, chombu, lota
கூஜா, kooja, jug
குவளை, டம்ளர், கப், கோப்பை, kuvalai, tumbler, cup, glass, mug
டபரா, dabara, davara
கிண்ணம், kinnam, bowl
தட்டு, தாம்பாளம், thattu, thambalam, plate, tray, thali
ஜாடி, பரணி, jaadi, bharani, jar
புட்டி, பாட்டில், bottle
கரண்டி, அகப்பை, karandi, agappai, ladle, spoon, spatula
மத்து, mathu, churner, masher
அரிவாள்மனை, அருவாமனை, arivalmanai, aruvamanai, vegetable cutter
அரிவாள், arival, aruval, sickle, billhook
கத்தி, kathi, knife
துருவி, thuruvi, grater, scraper
சல்லடை, salladai, sieve
வடிகட்டி, ஃபில்டர், vadikatti, filter, strainer
முறம், சுளகு, muram, sulagu, winnow, winnowing tray
அஞ்சறைப்பெட்டி, anjarai petti, spice box, masala dabba
பெட்டி, டப்பா, petti, dabba, box
அச்சு, achu, mould, mold, press
அடுப்பு, aduppu, stove
படி, ஆழாக்கு, padi, azhakku, measure
கூடை, koodai, basket
கொட்டான், kottan, basket, palm leaf basket
பை, பேக், pai, bag
பாய், paai, pai, mat, chatai
கோரை, korai, reed, sedge, river grass, straw
புல், pul, grass
ஓலை, olai, palm leaf, leaf, frond
இலை, ilai, elai, leaf
விசிறி, visiri, fan, hand fan
துடைப்பம், விளக்குமாறு, thudaippam, vilakkumaru, broom
கயிறு, kayiru, rope, coir
நார், naar, fibre, fiber
சணல், sanal, jute
மூங்கில், moongil, bamboo
பிரம்பு, pirambu, cane, rattan, wicker
மரம், மர, maram, mara, wood, wooden
தேக்கு, thekku, teak
கருங்காலி, karungali, ebony
ஈட்டி, rosewood
சிரட்டை, கொட்டாங்குச்சி, sirattai, kottankuchi, coconut shell
பித்தளை, pithalai, brass
வெண்கலம், வெண்கல, vengalam, vengala, bronze, bell metal
செம்பு, செப்பு, தாமிரம், sembu, seppu, thamiram, copper
இரும்பு, irumbu, iron, cast iron
ஈயம், ஈய, eeyam, eeya, tin
எவர்சில்வர், eversilver, steel, stainless steel
வெள்ளி, velli, silver
தங்கம், தங்க, thangam, gold
ஐம்பொன், பஞ்சலோகம், aimpon, panchaloha, five metal
கண்ணாடி, kannadi, glass, mirror
தோல், thol, leather
காகிதம், kagitham, paper
விளக்கு, தீபம், vilakku, deepam, lamp, diya
குத்துவிளக்கு, kuthuvilakku, standing lamp, oil lamp, nilavilakku, samai lamp
அகல், agal, clay lamp, diya
திரி, thiri, wick
மெழுகுவர்த்தி, mezhuguvarthi, candle
மணி, mani, bell
மணி, mani, bead
பூஜை, பூசை, pooja, puja, poojai, prayer
ஊதுபத்தி, அகர்பத்தி, oothupathi, agarbatti, incense, incense stick
சாம்பிராணி, sambrani, benzoin, dhoop
கற்பூரம், சூடம், karpooram, soodam, camphor
சந்தனம், சந்தன, santhanam, sandalwood, chandan
குங்குமம், kungumam, kumkum, vermilion
விபூதி, திருநீறு, vibhuti, thiruneeru, sacred ash
ஜவ்வாது, javvadhu
பன்னீர், panneer, rose water
கோலம், kolam, rangoli
தோரணம், thoranam, toran, door hanging
மாலை, maalai, malai, garland
சிலை, விக்கிரகம், சிற்பம், silai, vigraham, sirpam, statue, idol, sculpture, figurine
பொம்மை, bommai, doll, toy
தலையாட்டி பொம்மை, thalaiyatti bommai, dancing doll, bobblehead, roly poly
கொலு, golu, kolu
செப்புச் சாமான், சொப்பு, choppu saman, toy kitchen set, miniature kitchen set
பல்லாங்குழி, pallanguzhi, mancala
பம்பரம், pambaram, spinning top
தாயக்கட்டை, தாயம், dayakattai, dayam, dice
நடைவண்டி, nadai vandi, baby walker
உண்டியல், undiyal, piggy bank, money box
ஓவியம், oviyam, painting, art
கைவினை, கைவினைப் பொருள், kaivinai, craft, handicraft
பூட்டு, poottu, lock, padlock
ஊஞ்சல், oonjal, swing
தொட்டில், thottil, cradle
முக்காலி, mukkali, stool
வீணை, veenai, veena
நாதஸ்வரம், nadaswaram, nagaswaram
புல்லாங்குழல், pullanguzhal, flute
பறை, மேளம், parai, melam, drum
சங்கு, sangu, conch
சிப்பி, கிளிஞ்சல், sippi, kilinjal, seashell, shell
முத்து, muthu, pearl
யானை, yaanai, elephant
குதிரை, kuthirai, horse
மயில், mayil, peacock
அன்னம், annam, swan
கிளி, kili, parrot
பிள்ளையார், விநாயகர், pillaiyar, vinayagar, ganesha, ganesh, ganapathi
நடராஜர், natarajar, nataraja
சேலை, புடவை, சீலை, சாரி, selai, pudavai, saree, sari
வேட்டி, வேஷ்டி, vetti, veshti, dhoti
கைலி, லுங்கி, kaili, lungi
துண்டு, thundu, towel
அங்கவஸ்திரம், சால்வை, angavastram, salvai, shawl, stole
பாவாடை, pavadai, skirt
போர்வை, porvai, blanket, bedsheet
ஜமக்காளம், ஜமுக்காளம், jamakkalam, carpet, rug, dhurrie
தலையணை, thalaiyanai, pillow
மெத்தை, methai, mattress
துணி, thuni, cloth, fabric
பட்டு, சில்க், pattu, silk
பருத்தி, காட்டன், paruthi, cotton
கைத்தறி, kaithari, handloom, handwoven
கதர், khadi, kadhar
சுங்குடி, sungudi, chungudi, sungadi, tie dye
ஜரிகை, சரிகை, jarigai, zari
நகை, nagai, jewellery, jewelry
வளையல், valaiyal, bangle
கொலுசு, kolusu, anklet
கம்மல், தோடு, ஜிமிக்கி, kammal, thodu, jimikki, earring, jhumka
சீப்பு, seeppu, comb
சோப்பு, சோப், soap
சீயக்காய், சிகைக்காய், seeyakkai, shikakai
மருதாணி, maruthani, henna, mehndi
நலங்கு மாவு, குளியல் பொடி, nalangu maavu, bath powder, ubtan
பற்பொடி, பல்பொடி, parpodi, palpodi, tooth powder
யூகலிப்டஸ், நீலகிரித் தைலம், eucalyptus
பூ, மலர், poo, malar, flower
மல்லிகை, மல்லி, malligai, malli, jasmine
ரோஜா, ரோஸ், roja, rose
தாமரை, thamarai, lotus
வேர், ver, root
பரிசு, கிஃப்ட், parisu, gift
கருப்பு, கறுப்பு, பிளாக், karuppu, black
வெள்ளை, vellai, white
சிவப்பு, சிகப்பு, ரெட், sivappu, sigappu, red
பச்சை, கிரீன், pachai, green
நீலம், neelam, blue
மஞ்சள், manjal, yellow
கார, காரம், காரா, kara, kaara, karam, spicy, hot
புளிப்பு, pulippu, sour, tangy
வறுத்த, varutha, roasted, roast, fried, toasted
உலர், உலர்ந்த, காய்ந்த, ular, ularntha, kaintha, dry, dried, sundried
முளைகட்டிய, mulaikattiya, sprouted
மலை, malai, hill, mountain
காட்டு, kaattu, wild, forest
நாட்டு, nattu, naatu, country, native, desi
கடல், kadal, sea
கை, kai, hand, handmade
முழு, muzhu, whole
சின்ன, சிறிய, chinna, siriya, small, mini, little
பெரிய, periya, big, large
இயற்கை, iyarkai, natural, organic
பாரம்பரிய, parambariya, traditional
வீட்டு, veettu, homemade
தீபாவளி, deepavali, diwali
வெட்டி, vetti, cutter, cracker
குழவி, kuzhavi, rolling pin
பலகை, மணை, palagai, manai, board, plank
மூடி, moodi, lid
தூக்கு, தூக்குச்சட்டி, thookku, tiffin carrier
வாளி, vaali, bucket
தொட்டி, thotti, planter, tub
கெண்டி, கிண்டி, kindi, spouted pot
கலசம், kalasam, kalash
தூபக்கால், dhoopakal, incense holder
சிமிழ், chimizh, kumkum box
பிரிமணை, pirimanai, pot stand
ஓடு, டைல்ஸ், odu, tile
கிலுகிலுப்பை, kilukiluppai, rattle
மரப்பாச்சி, marapachi, wooden doll
கட்டில், kattil, cot
தொப்பி, thoppi, hat, cap
மோதிரம், mothiram, ring
ருத்ராட்சம், rudraksha, rudraksham
தாவணி, dhavani, half saree
கைக்குட்டை, kaikuttai, handkerchief
விரிப்பு, virippu, spread, rug
நூல், nool, thread, yarn
கம்பளி, kambali, wool
முருகன், murugan, kartikeya
லட்சுமி, lakshmi, laxmi
அய்யனார், ayyanar
காளை, kaalai, bull
கூந்தல், முடி, koonthal, mudi, hair
சுருள், surul, roll, spiral
உடைத்த, udaitha, broken, split
அரைத்த, araitha, ground
அவித்த, avitha, boiled, steamed
`;
