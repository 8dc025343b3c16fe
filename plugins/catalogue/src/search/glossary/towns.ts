/**
 * Each district's well-known towns and tracts, with a bar between the names of one. The first entry is further names of
 * the district itself, beside those that addresses accept. Model-written.
 */
export const TOWNS: Record<string, string> = {
  Ariyalur: 'ariyaloor, jayankondam|ஜெயங்கொண்டம், udayarpalayam, gangaikonda cholapuram, sendurai',
  Chengalpattu: 'chengai|செங்கை, mamallapuram|mahabalipuram|mahabs|மாமல்லபுரம், tambaram, madurantakam',
  Chennai: 'மெட்ராஸ்|சென்னைப்பட்டினம், mylapore|mayilai|மயிலாப்பூர், triplicane|thiruvallikeni, sowcarpet',
  Coimbatore: 'cbe|கோவை, pollachi|பொள்ளாச்சி, mettupalayam, valparai, negamam, sirumugai, kongu|kongunadu',
  Cuddalore: 'kadaloor, panruti|பண்ருட்டி, chidambaram|thillai, neyveli, virudhachalam|vriddhachalam',
  Dharmapuri: 'thagadur|தகடூர்|தர்மபுரி, hogenakkal, harur, palacode, pennagaram',
  Dindigul:
    'dgl, kodaikanal|kodai|கொடைக்கானல், palani|pazhani|பழனி, sirumalai, chinnalapatti, oddanchatram, natham',
  Erode:
    'erodu, bhavani|பவானி, chennimalai, gobichettipalayam|gobi, sathyamangalam|sathy, kavindapadi, perundurai',
  Kallakurichi: 'kallai, chinnasalem, tirukoilur, ulundurpet, kalvarayan|kalrayan',
  Kancheepuram: 'kanjivaram|kanjeevaram|காஞ்சி, sriperumbudur, uthiramerur, walajabad',
  Kanniyakumari:
    'குமரி|nanjil|nanjil nadu|நாஞ்சில், nagercoil|nagarkovil|நாகர்கோவில், marthandam|மார்த்தாண்டம், colachel|kulachal, thuckalay, pechiparai, suchindram, eathamozhi, mylaudy',
  Karur: 'karuvur|கருவூர், kulithalai, aravakurichi, velliyanai, pallapatti',
  Krishnagiri: 'kitnagiri, hosur|ஓசூர், kaveripattinam, pochampalli, denkanikottai, bargur',
  Madurai:
    'mdu|koodal nagar|thoonga nagaram|தூங்கா நகரம், melur, usilampatti, thirumangalam, vilachery, alanganallur, sholavandan',
  Mayiladuthurai:
    'மாயவரம்|மாயூரம், sirkazhi|sirkali, poompuhar, tharangambadi|tranquebar, koorainadu|koranad',
  Nagapattinam: 'நாகை|negapatam, velankanni|vailankanni, nagore, vedaranyam',
  Namakkal: 'namakal, rasipuram, tiruchengode, kolli hills|kollimalai|கொல்லிமலை, kumarapalayam',
  Nilgiris:
    'blue mountains, ooty|udhagamandalam|udhagai|ootacamund|ஊட்டி|உதகை, coonoor|குன்னூர், kotagiri, gudalur',
  Perambalur: 'perambaloor, arumbavur, chettikulam, veppanthattai',
  Pudukkottai: 'புதுகை, aranthangi, alangudi, viralimalai, thirumayam',
  Ramanathapuram:
    'முகவை|ராமநாதபுரம்|ராம்நாடு, rameswaram|ராமேஸ்வரம், keelakarai|kilakarai|கீழக்கரை, paramakudi, pamban, mandapam, mudukulathur, kamuthi',
  Ranipet: 'ராணிப்பேட்டை, arcot|ஆற்காடு, arakkonam, walajapet, sholinghur',
  Salem: 'mango city|maanganagar, yercaud|ஏற்காடு, mettur, attur, elampillai, omalur, edappadi',
  Sivaganga:
    'sivagangai seemai, chettinad|chettinadu|செட்டிநாடு, karaikudi|காரைக்குடி, manamadurai, devakottai, athangudi, kanadukathan',
  Tenkasi:
    'thenkaasi, courtallam|kutralam|குற்றாலம், sankarankovil, shencottah|sengottai, puliyangudi, kadayanallur',
  Thanjavur:
    'தஞ்சை, kumbakonam|kudanthai|கும்பகோணம், thiruvaiyaru, swamimalai, nachiarkoil, pattukkottai, thirubuvanam, papanasam',
  Theni:
    'allinagaram, bodi|bodinayakanur|போடி|போடிநாயக்கனூர், cumbum|கம்பம், periyakulam, andipatti, meghamalai',
  Thoothukudi:
    'pearl city|muthu nagar|முத்து நகர்|tuti, kovilpatti|koilpatti|கோவில்பட்டி, tiruchendur|திருச்செந்தூர், udangudi, kayalpattinam|kayal, kadambur, mudalur, ettayapuram, sathankulam, authoor',
  Tiruchirappalli:
    'திருச்சி|rockfort|malaikottai, srirangam, manapparai|மணப்பாறை, woraiyur|uraiyur, thuraiyur, musiri, lalgudi',
  Tirunelveli:
    'நெல்லை|tvl, palayamkottai|palai|பாளையங்கோட்டை, ambasamudram|ambai, pathamadai, kallidaikurichi, vagaikulam, valliyur, nanguneri, karukurichi',
  Tirupathur: 'tirupatur, ambur|ஆம்பூர், vaniyambadi, yelagiri, jolarpet',
  Tiruppur:
    'dollar city, uthukuli|ஊத்துக்குளி, kangeyam|kangayam, udumalaipettai|udumalpet|udumalai, dharapuram, avinashi, palladam',
  Tiruvallur: 'trivellore, tiruttani, pulicat|pazhaverkadu, ponneri, avadi',
  Tiruvannamalai: 'arunai|அருணை, arani|arni|ஆரணி, vandavasi, cheyyar, javadhu hills|jawadhu hills',
  Tiruvarur: 'aarur|ஆரூர், mannargudi, thiruthuraipoondi, muthupet, needamangalam',
  Vellore: 'velur, gudiyatham|gudiyattam, katpadi, pernambut',
  Viluppuram: 'vilupuram, tindivanam, gingee|senji|செஞ்சி, marakkanam, auroville',
  Virudhunagar:
    'virudhai|விருதை|virudupatti, srivilliputhur|srivi|thiruvilliputhur|ஸ்ரீவில்லிபுத்தூர், sattur|சாத்தூர், sivakasi, rajapalayam, aruppukottai',
};
