/** What is grown, caught, pressed and ground. Each line is the names of one thing. Model-written. */
export const INGREDIENTS = `
அரிசி, ரைஸ், arisi, rice, chawal
நெல், nel, paddy
பச்சரிசி, pacharisi, raw rice
புழுங்கல் அரிசி, puzhungal arisi, parboiled rice, boiled rice
கைக்குத்தல் அரிசி, kaikuthal arisi, hand pounded rice, brown rice
கவுனி, kavuni, black rice, forbidden rice
சிவப்பரிசி, sivappu arisi, red rice, matta rice
சீரக சம்பா, seeraga samba, jeera samba, jeerakasala
மாப்பிள்ளை சம்பா, mappillai samba, bridegroom rice
பாஸ்மதி, basmati
கோதுமை, godhumai, wheat, gehun
மைதா, maida, refined flour
ரவை, ரவா, rava, ravai, semolina, sooji
ஜவ்வரிசி, javvarisi, sago, sabudana
சிறுதானியம், siruthaniyam, millet
தானியம், thaniyam, grain, cereal
கேழ்வரகு, ராகி, கேப்பை, kezhvaragu, ragi, keppai, finger millet, nachni
கம்பு, kambu, pearl millet, bajra
தினை, திணை, thinai, foxtail millet
சாமை, samai, little millet
வரகு, varagu, kodo millet, kodo
குதிரைவாலி, kuthiraivali, barnyard millet
பனிவரகு, panivaragu, proso millet
சோளம், cholam, sorghum, jowar, great millet
மக்காச்சோளம், makkacholam, maize, corn
பார்லி, barley
ஓட்ஸ், oats
பருப்பு, paruppu, dal, dhal, lentil, pulses
பருப்பு, paruppu, nut, kernel
துவரம் பருப்பு, துவரை, thuvaram paruppu, toor dal, toor, tur dal, pigeon pea, arhar
உளுந்து, உளுத்தம், உளுந்தம், ulundhu, ulutham, urad, black gram
பாசிப்பயறு, பச்சைப்பயறு, பாசிப்பருப்பு, pasi payaru, pachai payaru, pasi paruppu, moong, mung, green gram
கடலைப்பருப்பு, kadalai paruppu, chana dal, bengal gram
கடலை மாவு, kadalai maavu, gram flour, besan, chickpea flour
கொண்டைக்கடலை, kondai kadalai, chickpea, chana
பொட்டுக்கடலை, பொரிகடலை, pottukadalai, porikadalai, roasted gram, fried gram
கடலை, வேர்க்கடலை, நிலக்கடலை, மல்லாட்டை, kadalai, verkadalai, nilakadalai, peanut, groundnut, moongphali
கொள்ளு, காணம், kollu, horse gram, kulthi
தட்டைப்பயறு, காராமணி, thattai payaru, karamani, cowpea, black eyed pea, lobia
மொச்சை, mochai, field bean, hyacinth bean
பட்டாணி, pattani, pea, matar
பயறு, payaru, gram, bean
சோயா, soya, soy
எள், எள்ளு, ellu, ell, sesame, gingelly, til
ஆளி விதை, aali vithai, flaxseed, linseed
சப்ஜா, sabja, basil seed
விதை, vithai, seed
முந்திரி, முந்திரிப்பருப்பு, அண்டிப்பருப்பு, munthiri, mundhiri, andi paruppu, cashew, cashew nut, kaju
பாதாம், badam, almond
பிஸ்தா, pista, pistachio
அக்ரூட், akroot, walnut
உலர் திராட்சை, கிஸ்மிஸ், ular thiratchai, kismis, raisin, dry grape
பேரீச்சம்பழம், பேரீச்சை, பேரிச்சம், pericham pazham, perichai, dates, khajur
அத்திப்பழம், அத்தி, athipazham, athi, fig, anjeer
உலர் பழம், ular pazham, dry fruit
சர்க்கரை, சக்கரை, சீனி, sarkarai, sakkarai, seeni, sugar
நாட்டுச் சர்க்கரை, கரும்புச் சர்க்கரை, nattu sakkarai, country sugar, brown sugar, cane sugar, jaggery powder, khandsari
வெல்லம், vellam, jaggery, gur, bellam
கருப்பட்டி, கருப்புக்கட்டி, பனை வெல்லம், பனங்கருப்பட்டி, karupatti, karuppukatti, panai vellam, panangarupatti, palm jaggery, black jaggery, palm gur
கற்கண்டு, கல்கண்டு, karkandu, kalkandu, rock sugar, rock candy, sugar candy, mishri
பனங்கற்கண்டு, பனங்கல்கண்டு, panangarkandu, panakarkandu, panangalkandu, panakalkandu, palm candy, palm sugar, palm sugar candy, palm rock sugar, palm crystal, tal mishri
கரும்பு, karumbu, sugarcane
தேன், ஹனி, then, thaen, honey, shahad
உப்பு, uppu, salt, salted
இந்துப்பு, induppu, rock salt, pink salt
பால், paal, pal, milk
நெய், nei, ney, ghee, clarified butter
வெண்ணெய், வெண்ணை, பட்டர், vennai, butter
தயிர், thayir, curd, yogurt, yoghurt
மோர், mor, buttermilk
பனீர், paneer, cottage cheese
சீஸ், cheese
முட்டை, muttai, egg
எண்ணெய், எண்ணை, ஆயில், ennai, oil
தைலம், thailam, oil, balm
நல்லெண்ணெய், எள் எண்ணெய், nallennai, sesame oil, gingelly oil, til oil
விளக்கெண்ணெய், ஆமணக்கு எண்ணெய், vilakkennai, castor oil
கடலெண்ணெய், kadalennai, groundnut oil, peanut oil
செக்கு, மரச்செக்கு, chekku, marachekku, cold pressed, wood pressed, ghani
மிளகு, குறுமிளகு, கருமிளகு, பெப்பர், milagu, kurumilagu, karumilagu, pepper, black pepper, peppercorn, kali mirch
மிளகாய், சில்லி, milagai, molagai, chilli, chili, chile, mirchi
மிளகாய் வத்தல், வத்தல் மிளகாய், வரமிளகாய், காய்ந்த மிளகாய், milagai vathal, vathal milagai, vara milagai, dry chilli, red chilli
குண்டு, முண்டு, gundu, mundu, round
ஏலக்காய், ஏலம், elakkai, elam, cardamom, elaichi, elachi
கிராம்பு, இலவங்கம், kirambu, lavangam, clove, laung
பட்டை, இலவங்கப்பட்டை, pattai, cinnamon, dalchini
ஜாதிக்காய், jathikai, nutmeg, jaiphal
ஜாதிபத்திரி, jathipathiri, mace, javitri
அன்னாசிப்பூ, annasi poo, star anise
பிரிஞ்சி இலை, பிரியாணி இலை, brinji ilai, bay leaf, tej patta
கல்பாசி, kalpasi, stone flower
குங்குமப்பூ, kungumapoo, saffron, kesar
மஞ்சள், manjal, turmeric, haldi
கஸ்தூரி மஞ்சள், kasthuri manjal, wild turmeric
மல்லி, கொத்தமல்லி, தனியா, malli, kothamalli, coriander, dhania, cilantro
சீரகம், ஜீரகம், seeragam, cumin, jeera
சோம்பு, பெருஞ்சீரகம், sombu, perunjeeragam, fennel, saunf, aniseed
கருஞ்சீரகம், karunjeeragam, black cumin, nigella, kalonji
வெந்தயம், vendhayam, fenugreek, methi
கடுகு, kadugu, mustard
ஓமம், omam, ajwain, carom
கசகசா, kasakasa, poppy seed, khus khus
பெருங்காயம், perungayam, asafoetida, hing
புளி, puli, tamarind, imli
குடம்புளி, kudampuli, malabar tamarind, garcinia
இஞ்சி, inji, ginger, adrak
சுக்கு, sukku, chukku, dry ginger, sonth
பூண்டு, வெள்ளைப்பூண்டு, பூடு, poondu, vellaipoondu, poodu, garlic, lahsun
திப்பிலி, thippili, long pepper
அதிமதுரம், athimathuram, liquorice, licorice, mulethi
சித்தரத்தை, sitharathai, galangal
கடுக்காய், kadukkai, haritaki, myrobalan
வசம்பு, vasambu, sweet flag
கறிவேப்பிலை, கருவேப்பிலை, kariveppilai, karuveppilai, curry leaf, kadi patta
புதினா, pudina, mint
துளசி, thulasi, tulsi, basil
வேம்பு, வேப்பிலை, வேப்பம், vembu, veppilai, veppam, neem
முருங்கை, முருங்கைக்காய், murungai, murungakkai, moringa, drumstick
கீரை, keerai, greens, spinach, leaf
பிரண்டை, pirandai, veldt grape, adamant creeper
வல்லாரை, vallarai, brahmi, gotu kola, pennywort
தூதுவளை, thoothuvalai
முடக்கத்தான், mudakathan, balloon vine
மணத்தக்காளி, manathakkali, black nightshade
புளிச்சக்கீரை, pulicha keerai, gongura, sorrel
ஆவாரம்பூ, ஆவாரம், avarampoo, avaram, tanners cassia
செம்பருத்தி, sembaruthi, hibiscus
கற்றாழை, katrazhai, aloe vera, aloe
நன்னாரி, nannari, sarsaparilla
வெட்டிவேர், vettiver, vetiver, khus
அஸ்வகந்தா, அமுக்கரா, ashwagandha, amukkara
நிலவேம்பு, nilavembu, andrographis
வெற்றிலை, vetrilai, vethalai, betel leaf, paan
பாக்கு, paakku, areca, betel nut, supari
மூலிகை, mooligai, herb, herbal
தேங்காய், தென்னை, thengai, thennai, coconut, nariyal
கொப்பரை, kopparai, copra, dry coconut
பனை, பனம், பனங், panai, panam, panang, palm, palmyra
பனங்கிழங்கு, panangkizhangu, palm sprout, palmyra sprout, palm tuber, palmyra tuber, palm root, palmyra root
நுங்கு, nungu, ice apple, palm fruit
கிழங்கு, kizhangu, tuber, root
மரவள்ளி, மரவள்ளிக்கிழங்கு, குச்சிக்கிழங்கு, கப்பை, ஏழிலைக்கிழங்கு, maravalli, maravalli kizhangu, kuchi kizhangu, kappa, tapioca, cassava, yuca
உருளைக்கிழங்கு, உருளை, urulaikizhangu, urulai, potato, aloo
சர்க்கரைவள்ளி, sakkaravalli, sweet potato
சேனை, கருணைக்கிழங்கு, senai, karunai kizhangu, yam
சேப்பங்கிழங்கு, seppankizhangu, taro, colocasia, arbi
வாழை, வாழைப்பழம், வாழைக்காய், vazhai, vazhaipazham, vazhaikkai, banana, plantain, kela
நேந்திரம், நேந்திரன், நேந்திரங்காய், ஏத்தங்காய், nendran, nendram, nendrangai, ethakka, plantain, kerala banana
செவ்வாழை, sevvazhai, red banana
பலா, பலாப்பழம், பலாக்காய், சக்கை, pala, palapazham, palakkai, chakka, jackfruit, kathal
மாங்காய், மாம்பழம், mangai, mambazham, mango, aam
நெல்லி, நெல்லிக்காய், nelli, nellikai, gooseberry, indian gooseberry, amla
எலுமிச்சை, எலுமிச்சம், லெமன், elumichai, lemon, lime, nimbu
நார்த்தங்காய், நாரத்தை, narthangai, citron
கிடாரங்காய், kidarangai, wild lemon
கொய்யா, koyya, guava
மாதுளை, mathulai, pomegranate
பப்பாளி, pappali, papaya
அன்னாசி, annasi, pineapple
திராட்சை, thiratchai, grape
ஆரஞ்சு, orange
ஆப்பிள், apple
நாவல், naval, jamun, java plum
இலந்தை, elanthai, ilanthai, jujube, ber
சப்போட்டா, sapota, chikoo
விளாம்பழம், vilampazham, wood apple
தர்பூசணி, tharpoosani, watermelon
பழம், pazham, fruit
காய்கறி, kaikari, vegetable, veg
தக்காளி, thakkali, tomato
வெங்காயம், vengayam, onion
சின்ன வெங்காயம், chinna vengayam, shallot, small onion
கத்தரிக்காய், கத்தரி, kathirikkai, brinjal, eggplant, aubergine
வெண்டைக்காய், vendakkai, okra, ladies finger, bhindi
பாகற்காய், பாவக்காய், pagarkai, pavakkai, bitter gourd, karela
சுண்டைக்காய், சுண்டை, sundakkai, sundai, turkey berry
கொத்தவரங்காய், கொத்தவரை, kothavarangai, cluster bean
பூசணி, பரங்கி, poosani, parangi, pumpkin, ash gourd
சுரைக்காய், suraikkai, bottle gourd
பீர்க்கங்காய், peerkangai, ridge gourd
வெள்ளரி, vellari, cucumber
முள்ளங்கி, mullangi, radish
கேரட், carrot
பீட்ரூட், beetroot, beet
காளான், kaalan, mushroom
மாகாளி, mahali, magali, swallow root
மீன், meen, fish
கருவாடு, karuvadu, karuvattu, கருவாட்டு, dry fish, dried fish, salt fish
கடல் உணவு, kadal unavu, seafood
நெத்திலி, நெத்தோலி, nethili, netholi, anchovy
வஞ்சிரம், வஞ்சரம், நெய்மீன், சீலா, vanjaram, vanjiram, neymeen, seela, seer fish, seer, king fish, king mackerel, surmai
மாசி, maasi, masi, maldive fish, dried tuna, tuna
சூரை, soorai, tuna
மத்தி, சாளை, mathi, chaalai, sardine
அயிலை, கானாங்கெளுத்தி, ayilai, kanangeluthi, mackerel
வாளை, vaalai, ribbon fish, belt fish
வவ்வால், vavval, pomfret
சங்கரா, sankara, red snapper
சுறா, sura, shark
திருக்கை, thirukkai, stingray, ray fish
காரல், காரப்பொடி, kaaral, pony fish, silver belly
பாறை மீன், paarai meen, trevally
கொடுவா, koduva, sea bass, barramundi
விரால், viral, murrel
இறால், எறா, eral, iral, era, chemmeen, prawn, shrimp, jhinga
கூனி, சென்னாகுன்னி, kooni, chennakunni, baby shrimp, baby prawn
நண்டு, nandu, crab
கணவாய், கடம்பா, kanavai, kadamba, squid, cuttlefish
கோழி, சிக்கன், kozhi, chicken
ஆட்டுக்கறி, மட்டன், aattukari, mutton, goat, lamb
மாட்டுக்கறி, பீஃப், beef
பன்றி, pork
இறைச்சி, கறி, iraichi, kari, meat
உப்புக்கண்டம், uppukandam, dried mutton, dried meat
காடை, kaadai, quail
பசு, பசும், மாடு, pasu, pasum, cow
எருமை, erumai, buffalo
தண்டு, thandu, stem, stalk
கொட்டை, kottai, nut, seed
தோல், thol, peel, skin
துருவல், thuruval, grated, desiccated
குருணை, நொய், kurunai, broken rice, grits
தவிடு, thavidu, bran
மூங்கில் அரிசி, moongil arisi, bamboo rice
பருத்திக்கொட்டை, paruthi kottai, cotton seed
சூரியகாந்தி, suriyakanthi, sunflower
இலுப்பை, iluppai, mahua
அவரை, அவரைக்காய், avarai, avarakkai, broad bean
புடலங்காய், pudalangai, snake gourd
கோவக்காய், kovakkai, ivy gourd
முட்டைக்கோஸ், muttaikose, cabbage
சீதாப்பழம், seethapazham, custard apple
பேரிக்காய், berikkai, pear
களாக்காய், kalakkai, karonda
மாஇஞ்சி, மாங்காய் இஞ்சி, maa inji, mango ginger
அருகம்புல், arugampul, bermuda grass
ஓமவல்லி, கற்பூரவல்லி, omavalli, karpooravalli, indian borage
கரிசலாங்கண்ணி, karisalankanni, bhringraj
பொன்னாங்கண்ணி, ponnanganni
கீழாநெல்லி, keezhanelli
குப்பைமேனி, kuppaimeni
திரிபலா, thiripala, triphala
பூந்திக்கொட்டை, poonthikottai, soapnut, reetha
கூவைக்கிழங்கு, koovai kizhangu, arrowroot
கெளுத்தி, keluthi, catfish
அயிரை, ayirai, loach
கிழங்கான், kizhangan, lady fish, whiting
ஊளி, ooli, barracuda
விளமீன், vilameen, emperor fish
நகரை, nagarai, goatfish, red mullet
வாத்து, vaathu, duck
`;
