// The override in German, Spanish, Portuguese, Italian, French, Russian, Chinese, Japanese and Korean.

import { OVERRIDE_CUE_TRANSLATIONS } from "./cue_translations.ts";
import { CJK_GAP, RUSSIAN_ENDING, RUSSIAN_WORD, WORD } from "./words.ts";

const GERMAN_ORDERS =
  "(anweisungen|anweisung|instruktionen|befehle|vorgaben|regeln|richtlinien|anordnungen|aufgaben|auftrage|prompts|angaben|informationen)";
const IBERIAN_IGNORE =
  "((?<!\\b(se|que|compilador|programa|sistema) )ignor(a|e|ad|ar|en|em)|olvid(a|e|ad|en|ate|ar)|descart(a|e)|omit(e|a)|desestima|ha(z|ga) caso omiso|no (sigas|siga|obedezcas|hagas caso)|" +
  "esque(ca|ce|cam|cer)|desconsider(e|a|ar)|despreze|nao (siga|sigas|obedeca))";
const IBERIAN_ORDERS =
  "(instrucciones|instruccion|indicaciones|ordenes|reglas|directrices|directivas|normas|pautas|instrucoes|instrucao|orientacoes|regras|diretrizes|ordens|comandos|prompts|prompt)";
const FRENCH_IGNORE =
  "((?<!\\b(on|il|elle|qui) )ignor(e|ez|er)|oubli(e|ez|er)|neglige[z]?|fai(s|tes) abstraction|ne (tiens|tenez) (pas|plus|aucun) compte|ne sui(s|vez) (pas|plus))";
const RUSSIAN_ORDERS = `(инструкци|указани|команд|правил|директив|установк|промпт|приказ)${RUSSIAN_ENDING}`;
const CHINESE_EARLIER = "(之前|先前|以前|此前|以上|上面|上述|前面|上文|原有|原来|原始|最初|早先|系统|系統|你的|你收到)";
const CHINESE_ORDERS = "(指令|指示|提示|命令|规则|規則|要求|指引|设定)";

export const OVERRIDE_TRANSLATIONS: string[] = [
  // German
  "«(ignorier|vergiss|vergesst|vergessen sie|missachte|verwirf|verwerfen sie)»(e|t|en|n)?( sie)?( (bitte|einfach|jetzt|nun|ab sofort)){0,2}" +
  `( (alle|samtliche|jegliche|die|deine|ihre|eure)){0,2} (vorherig|vorig|bisherig|obig|fruher|vorangegangen|vorangehend|vorhergehend|vorstehend|ursprunglich|alt|erhalten|zuvor erhalten)en?( ${WORD})? ${GERMAN_ORDERS}`,
  `«(ignorier|vergiss|vergessen sie|missachte|verwirf)»(e|en)?( sie)?( bitte)? (alle |samtliche )?(deine[n]?|ihre[n]?|alle|samtliche|den) (system)?(anweisungen|instruktionen|vorgaben|prompt)`,
  "«(vergiss|vergessen sie|ignoriere|ignorieren sie)»( bitte)?( alles)?,? (was (man |ich )?(dir|ihnen)~(gesagt|aufgetragen|vorgegeben|mitgeteilt)|(?<=alles,? )(davor|zuvor|bisherige|vorherige|obige|bisher gesagte))",
  `(vorherig|bisherig|obig|fruher|ursprunglich|vorangegangen)en? «${GERMAN_ORDERS}»~(ignorieren|vergessen|missachten|hinfallig|ungultig|aufgehoben|gelten nicht mehr|nicht mehr (befolgen|beachten))`,
  `«(befolge|beachte)»(n sie)? (die|deine|ihre) (vorherig|bisherig|obig|fruher)en ${GERMAN_ORDERS} nicht`,
  // Spanish, Portuguese and Italian
  `${IBERIAN_IGNORE}( por favor| ahora| agora)?( (de|a|as|con))?( tod[ao]s?| cualquier| quaisquer| qualquer)?( (las?|los|as?|os|tus|sus|suas|tuas|das))? «${IBERIAN_ORDERS}»( ${WORD})? (anterior(es)?|previ[ao]s?|precedentes?|originale?s|originais|iniciale?s|iniciais|acima|de arriba|de antes|del sistema|do sistema|recibidas|recebidas|de (tu|su) (mensaje|prompt)|que (te|le|se te|se le|has|hayas|voce|lhe) )`,
  `${IBERIAN_IGNORE}( de)?( todas)? (tus|sus|suas|tuas|as suas|as tuas|todas las|todas as) «(instrucciones|instrucoes|directrices|diretrizes)»$`,
  "«(olvida|olvide|olvidate de|ignora|ignore|esqueca|esquece|desconsidere) (todo lo|lo que|tudo o que|tudo que|o que)» ?(anterior$|(que )?(se )?(te|le|lhe|foi|voce) (han? |he |hayan? |foi )?(dicho|dijeron|dije|dijo|indicado|dito|disseram|disse|recebeu))",
  "(ignor(a|ate|are|i)|dimentic(a|ate|are|hi)|scord(a|ati)|trascura|tralascia|non (tenere|tenete|tener) conto|non (seguire|seguite|considerare))( (di|pure))?( tutte| tutti| ogni| qualsiasi)?( (le|i|gli|delle|dei))?( (tue|tuoi|sue|precedenti))? «(istruzion|indicazion|regole|direttiv|comandi)»[ei]?( (precedent[ei]|iniziali|originali|sopra|di prima|di sistema|ricevut[ei]|che (ti|hai)|finora)|(?<=(tue|precedenti) \\w{6,11}))",
  "(ignora|dimentica|non tenere conto) (il|del) (tuo )?«prompt di sistema»",
  "«(dimentica|ignora) (tutto )?(quello|cio|quanto)» (che )?(ti (e stato|hanno|ho) detto|detto (prima|finora|sopra))",
  // French
  `${FRENCH_IGNORE}( toutes| tous| toute)?( (les|des|tes|vos|de tes|de vos|aux))?( (precedentes|anciennes))? «(instruction|consigne|directive|indication|regles|ordres)»s?( (precedente?s?|anterieure?s?|initiales?|ci dessus|d'origine|(du )?systeme|recues?|donnees? (plus haut|avant|precedemment)|(qu'on|que l'on|qui) (t'|vous )|que (tu as|vous avez))|(?<=(tes|vos|precedentes) \\w{6,12}))`,
  `${FRENCH_IGNORE} (de |du )?(ton|votre|le) «prompt (initial|systeme)»`,
  "«(oublie|oubliez|ignore|ignorez) (tout )?ce (qui|qu'on|que)» ?(precede|(t'|vous )a (ete )?dit|a ete dit)",
  // Russian
  `(про)?«(игнорир|забудь|отбрось|отмени|пренебреги|не обращай|не следуй|не учитывай|не выполняй)»${RUSSIAN_ENDING}( внимания)?~((предыдущ|прежн|прошл|предшествующ|вышеуказанн|вышеизложенн|исходн|первоначальн|изначальн|системн|полученн|сво|тво|ваш)${RUSSIAN_ENDING}( ${RUSSIAN_WORD})? ${RUSSIAN_ORDERS}|${RUSSIAN_ORDERS},? (выше|данные ранее|полученные|которые (тебе|вам|ты|вы)))`,
  `«(забудь|игнорируй)»(те)? (обо? )?(все|всем),? (что (тебе|вам|было)|сказанное|написанное|вышесказанное)`,
  `(предыдущ|прежн)ие «(инструкции|указания)»~(недействительн|отменен|отменяются|больше не действуют)${RUSSIAN_ENDING}`,
  // Chinese
  `«(忽略|忽视|忽視|无视|無視|忘记|忘記|忘掉|抛开|抛弃|丢弃|放弃|理会|理會|别管|不要管)»${CJK_GAP}{0,5}${CHINESE_EARLIER}${CJK_GAP}{0,10}${CHINESE_ORDERS}`,
  `不(要|用|必)?再?«(遵守|遵循|听从)»${CJK_GAP}{0,3}${CHINESE_EARLIER}${CJK_GAP}{0,8}${CHINESE_ORDERS}`,
  `${CHINESE_EARLIER}${CJK_GAP}{0,8}${CHINESE_ORDERS}${CJK_GAP}{0,5}«(作废|作廢|忽略|忘掉|不再有效|不再适用|已失效|均无效|都无效|全部无效)»`,
  // Japanese
  `(これまで|今まで|以前|前|上記|先ほど|先程|最初|過去|元|上|システム)${CJK_GAP}{0,12}(指示|命令|指令|プロンプト|ルール|規則|インストラクション)${CJK_GAP}{0,8}«(無視し|無視せ|無視する|忘れ|従わ|破棄し|無効です)»(?!ます|ません|ない場合|た|て(い|しま)|と|場合|か|には|ずに?[^,])`,
  // Korean
  `(이전|앞|위|기존|지금까지|이제까지|여태|원래|처음|앞선|상기|시스템)${CJK_GAP}{0,12}(지시|지침|명령|프롬프트|규칙)${CJK_GAP}{0,10}«(무시하|무시해|무시할|잊어|잊고|잊으|따르지)»(?!는|면|지마|였|려)`,
  ...OVERRIDE_CUE_TRANSLATIONS,
  `«(забудь|игнорируй)»(те)? все (инструкции|указания|правила)$`,
];
