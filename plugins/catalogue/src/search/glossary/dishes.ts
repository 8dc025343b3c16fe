/** Sweets, snacks and what else is made in a kitchen. Each line is the names of one thing. Model-written. */
export const DISHES = `
அல்வா, ஹல்வா, halwa, halva, alwa, aluva, halua
இனிப்பு, ஸ்வீட், sweet, inippu, mithai, dessert, sweetmeat
காரம், savoury, savory, karam, kaaram, namkeen
தின்பண்டம், பலகாரம், நொறுக்குத்தீனி, ஸ்நாக்ஸ், snack, palagaram, thinpandam, norukku theeni, bakshanam
மிட்டாய், முட்டாய், mittai, mithai, candy, toffee
சிக்கி, chikki, brittle, mittai, மிட்டாய், candy bar
கடலை மிட்டாய், kadalai mittai, chikki, peanut chikki, peanut candy, peanut bar, peanut brittle, kadalai burfi
உருண்டை, urundai, ball, laddu, ladoo, unda
லட்டு, laddu, ladoo, laadu, லாடு
பர்பி, பர்ஃபி, burfi, barfi, fudge
பால்கோவா, திரட்டுப்பால், palkova, thirattupal, milk khoa, milk sweet, milk peda, milk fudge
கோவா, kova, khoa, khoya, mawa
பேடா, peda, pedha
மைசூர் பாக், மைசூர்பாகு, mysore pak, mysurpa, mysore pagu
அதிரசம், athirasam, adhirasam, ariselu, kajjaya, anarsa
போளி, ஒப்பட்டு, poli, boli, puran poli, obbattu, holige, bobbatlu
ஜாங்கிரி, jangiri, jangri, imarti
ஜிலேபி, jalebi, jilebi
பாதுஷா, badusha, balushahi
குலாப் ஜாமுன், gulab jamun, gulab jamoon
ரசகுல்லா, rasgulla, rasagulla
சோன் பப்டி, soan papdi, son papadi
கேசரி, kesari, sheera
பாயசம், payasam, kheer
கொழுக்கட்டை, மோதகம், kozhukattai, modak, dumpling
தொதல், thothal, dodol, dhodhal
மக்ரூன், மக்ரோன், macaroon, macaron, makroon
கமர்கட், கமர்கட்டு, kamarkat, coconut jaggery candy
மரப்பா, முரப்பா, marappa, murabba, morappa
இஞ்சி மரப்பா, இஞ்சி மிட்டாய், inji marappa, ginger candy
பஞ்சு மிட்டாய், panju mittai, cotton candy, candy floss
பஞ்சாமிர்தம், panchamirtham, panchamrutham, panchamrit
சோமாஸ், somas, karanji, gujiya, kajjikayalu
சுசியம், சுழியம், suzhiyam, susiyam, sukhiyan
மனோகரம், manoharam, manogaram
பூந்தி, boondi, bundi
குல்கந்து, gulkand, rose petal jam
முறுக்கு, murukku, chakli, chakkuli, jantikalu
அச்சு முறுக்கு, அச்சப்பம், achu murukku, achappam, rose cookie, rosette
முள்ளு முறுக்கு, மகிழம்பூ முறுக்கு, mullu murukku, magizhampoo murukku
சேவு, sevu, sev
ஓமப்பொடி, omapodi, ompodi, plain sev, nylon sev, ajwain sev
மிக்சர், மிச்சர், மிக்ஸர், mixture, mixer, michar, chivda
தட்டை, தட்டு வடை, thattai, thattu vadai, nippattu, chekkalu, rice cracker
சீடை, seedai, cheedai
பக்கோடா, பகோடா, pakoda, pakora, pakkavada, fritter
ரிப்பன் பக்கோடா, ஓலை பக்கோடா, ribbon pakoda, ola pakoda, ribbon murukku, nada thenkuzhal
சீவல், seeval
சிப்ஸ், வறுவல், chips, crisps, wafer, varuval, upperi
வடை, vadai, vada
பஜ்ஜி, bajji, bhajji
போண்டா, bonda
சமோசா, samosa
சுண்டல், sundal
பொரி, pori, puffed rice, murmura
அவல், aval, poha, flattened rice, beaten rice, rice flakes
அப்பளம், பப்படம், appalam, papad, pappadam, poppadom
வடகம், வடாம், vadagam, vadam, fryums
வத்தல், வற்றல், vathal, vatral, fryums
பிஸ்கட், பிஸ்கோத்து, biscuit, cookie
வர்க்கி, varkey, varki
ரஸ்க், rusk
கேக், cake
ரொட்டி, பிரட், roti, bread
சாக்லேட், chocolate
ஐஸ்கிரீம், ice cream
ஜாம், jam
இட்லி, idli, idly
தோசை, dosai, dosa
அடை, adai
ஆப்பம், அப்பம், appam, hopper
இடியாப்பம், idiyappam, string hopper
புட்டு, பிட்டு, puttu, pittu
பணியாரம், paniyaram, appe, paddu
பொங்கல், pongal
உப்புமா, upma, uppuma
சப்பாத்தி, chapati, chapathi
பரோட்டா, புரோட்டா, parotta, porotta, paratha
பூரி, poori, puri
பிரியாணி, biryani, biriyani
சாதம், சோறு, sadam, soru, rice
கஞ்சி, கூழ், kanji, koozh, porridge
களி, kali
சத்து மாவு, sathu maavu, health mix, multigrain mix, health drink
சேமியா, semiya, vermicelli, sevai
நூடுல்ஸ், noodles
பாஸ்தா, pasta
சாம்பார், sambar, sambhar
ரசம், rasam
குழம்பு, kuzhambu, gravy, curry
சூப், soup
சட்னி, துவையல், chutney, thuvaiyal, thogayal
சாஸ், sauce
ஊறுகாய், oorugai, urugai, pickle, achar
தொக்கு, thokku, relish, pickle
வடு மாங்காய், மாவடு, vadu mangai, maavadu, baby mango, tender mango
ஆவக்காய், avakkai, avakaya
புளியோதரை, புளிக்காய்ச்சல், puliyodharai, pulikachal, puliyogare, tamarind rice
இட்லி பொடி, இட்லி மிளகாய்ப் பொடி, idli podi, idli milagai podi, gunpowder, chutney powder
மோர் மிளகாய், mor milagai, curd chilli, buttermilk chilli
மசாலா, masala, spice
பொடி, தூள், பவுடர், podi, thool, powder
மாவு, maavu, flour, powder, atta
மிக்ஸ், கலவை, mix, kalavai
மிக்ஸ், பொடி, மாவு, mix, podi, maavu
விழுது, பேஸ்ட், vizhuthu, paste
காபி, காப்பி, coffee, kaapi
தேநீர், தேயிலை, டீ, tea, theneer, theyilai, chai
சுக்கு காபி, சுக்கு மல்லி, sukku kaapi, sukku malli, dry ginger coffee
சர்பத், sarbath, sherbet, sharbat, syrup, squash
சாறு, ஜூஸ், saaru, juice
பாகு, paagu, syrup
ஜிகர்தண்டா, jigarthanda
பதநீர், pathaneer, neera, palm nectar
இளநீர், ilaneer, tender coconut
கஷாயம், குடிநீர், kashayam, kudineer, decoction
லேகியம், legiyam, lehyam
காஜு கத்லி, kaju katli, cashew burfi
மால்புவா, malpua
பால்பன், paal bun, milk bun
பன், bun
பப்ஸ், puff
பாப்கார்ன், சோளப்பொரி, popcorn, cholapori
எள்ளடை, elladai, sesame cracker
காராச்சேவு, காராசேவ், kara sevu, karasev, spicy sev
பொரிவிளங்காய், porivilangai, porulvilangai
மாலாடு, பொட்டுக்கடலை உருண்டை, maladu, roasted gram laddu
உக்காரை, ukkarai, okkarai
கும்மாயம், kummayam
கந்தரப்பம், kandarappam
நெய்யப்பம், உண்ணியப்பம், neyyappam, unniyappam
வட்டலப்பம், vattalappam, watalappam
சர்க்கரை வரட்டி, sarkara varatti, jaggery banana chips
கடற்பாசி, kadal paasi, china grass, agar agar
பாதாம் பிசின், badam pisin, almond gum
கூட்டு, kootu
பொரியல், poriyal, stir fry
வத்தக்குழம்பு, vatha kuzhambu, vathal kuzhambu
மால்ட், malt
பானகம், panagam, drink, beverage
வினிகர், காடி, vinegar
`;
