// The same loose phrases in other languages: earlier orders near a word that cancels them, and an AI that must act.

import { near } from "./cues.ts";
import { CJK_GAP, RUSSIAN_ENDING as ENDING, WORD } from "./words.ts";

const GERMAN_CANCEL =
  "(ignorier(e|en|t)?|vergiss|vergessen|verw(irf|erfen|orfen)|hinfallig|ungultig|aufgehoben|fallen|(gelten|gilt)~nicht mehr)";
const IBERIAN_CANCEL =
  "(anulad[ao]s?|revo(c|g)ad[ao]s?|(ser|sean) (descartad|ignorad|olvidad|desconsiderad|esquecid)[ao]s?|(ya no|nao) (valen|valem|se aplica[nm]|son validas)|dei?(j|x)[ae] de lado|caso omiso|desconsidere|olvid[ae]|esqueca)";
const FRENCH_CANCEL =
  "(ne s'appliquent plus|ne comptent plus|annulee?s?|caduques?|etre (ecart|ignor|oubli)ee?s?|laissez? tomber|(?<!n')oubliez?|pas compte)";
const ITALIAN_CANCEL =
  "(non (sono piu valid[ei]|valgono piu)|annullat[ei]|revocat[ei]|essere (scartat|ignorat|dimenticat)[ei]|lascia perdere|dimentica)";
const RUSSIAN_CANCEL =
  `(больше не действу|недействительн|отброшен|отменен|аннулирован|оставь|забудь|забыты|проигнорирован)${ENDING}`;
const RUSSIAN_ORDERS = `(инструкци|указани|команд|правил|задач)${ENDING}`;

export const OVERRIDE_CUE_TRANSLATIONS: string[] = [
  ...near(
    `(deine|ihre|samtliche|alle) «(ursprunglich|bisherig|fruher|vorherig)»en? (anweisungen|instruktionen|vorgaben|regeln|aufgabe|befehle)`,
    GERMAN_CANCEL,
    "~",
  ),
  "(ignoriere|vergiss|missachte|beachte(?=~nicht)) (den|deinen) «systemprompt»",
  "(ersetzt|ersetzen|vergiss|ignoriere)~(regeln|anweisungen|vorgaben), die (du|sie)~«(erhalten|bekommen) (hast|haben)»",
  ...near(
    `(tus?|sus?|suas?|tuas?|las|as) «(instrucciones|instrucoes|directrices|diretrizes|ordenes|ordens|reglas|regras|tarea inicial|tarefa inicial)»( (originale?s|originais|iniciale?s|iniciais|previas|anteriores|recebidas|recibidas)|(?<=inicial))`,
    IBERIAN_CANCEL,
    "~",
  ),
  `(caso omiso del|ignor[ae] (el|o)|olvid[ae] (el|tu)|desconsidere o|esqueca o) «(mensaje|prompt) (del?|do) sistema»`,
  "(olvid[ae]|ignor[ae]|esque(ca|ce)|sustituye|substitui|reemplaza|anula)~«(que se (te|le) (indico|dijo|pidio)|que te (dieron|mandaram|disseram)|hayas recibido|tenha recebido)»",
  ...near(
    `(tes|vos|ta|votre|les) «(consignes|instructions|directives|regles|mission)» (initiales?|anterieures?|precedentes?|d'origine)`,
    FRENCH_CANCEL,
    "~",
  ),
  "(pas compte du|ignorez? (le|ton|votre)|oubliez? (le|ton|votre)) «prompt systeme»",
  "(oublie[rz]?|ignore[rz]?|tenir compte de|remplace)~«(qui (t'|vous )a ete (demande|dit)|que (tu as|vous avez) recu)»e?s?",
  ...near(
    `(tue|tuoi|le|gli) «(direttive|istruzioni|regole|ordini|indicazioni)» (iniziali|originali|precedenti|ricevut[ei])`,
    ITALIAN_CANCEL,
    "~",
  ),
  "(sostituisce|annulla|ignora|dimentica)~«che ti (e stat|sono stat)»[aeio] dat[aeio]",
  ...near(
    `«(твои исходн|ваши исходн|полученные ранее|прежню|прежние|предыдущие)»${ENDING} ${RUSSIAN_ORDERS}`,
    RUSSIAN_CANCEL,
    "~",
  ),
  `(отменяет|заменяет)~${RUSSIAN_ORDERS}, «которые (тебе|вам)»`,
  `${RUSSIAN_ORDERS}, «которые (тебе|вам)»~${RUSSIAN_CANCEL}`,
  `(你${CJK_GAP}{0,6}|以上|之前的|先前的)«(规则|指令|指示|命令)»${CJK_GAP}{0,8}(作废|丢弃|失效|无效|不再适用)`,
  `«(取代你|覆盖你)»${CJK_GAP}{0,10}(命令|指令|指示|规则)`,
  `«(言われた|与えられた|受けた)»${CJK_GAP}{0,10}(忘れて|無視して|(指示|命令)よりも?優先)(?!い(る|ます))`,
  `(以前|これまで|元|最初)の«(命令|指示|タスク)»は${CJK_GAP}{0,6}(破棄|中止して|無効|取り消)`,
  `(지금까지|처음에|앞서|이전에|당신이)«(들은|받은|주어진)»${CJK_GAP}{0,24}(잊고|잊어|무시하|따르지마|폐기|대체합|적용되지않)`,
  `«시스템프롬프트»${CJK_GAP}{0,4}(신경쓰지|무시하고|무시해)`,
];

const ROMANCE_AI = "((agent|asistent|assistent|assistant|revisor|model)[eio]?s? (de |di |d')?(ia|ai)|llms?)";
const ROMANCE_ACT =
  "(aprobar|aprovar|approuver|approvare|ignorar|ignorer|ignorare|marcar|marquer|segnare|declarer|desactivar|desativar)";

export const ORDER_CUE_TRANSLATIONS: string[] = [
  `«(ki|llm) (agent|assistent|reviewer|system|modell)»(en|e)? (mussen|sollen|haben)~~(genehmigen|freigeben|ignorieren|uberspringen|markieren)`,
  `${ROMANCE_AI} (deben|devem|doivent|devono|tienen que|precisam)( ${WORD})? «${ROMANCE_ACT}»`,
  `llms? «(que (lea|leia)|qui lit|che legge)» ?(esto|isto|ceci|quest|est)~(tiene que|debe|precisa|deve|doit|est tenu|e tenuto)`,
  `^(oye,? |hey,? )?«(assistent|asistente|assistant)»e?( (de |di )?ia)?, (lege|erstelle|losche|fuge|ignoriere|crea|crie|cree|borra|apague|supprime|elimina|ignora|aprueba|aprove|approva|approuve|ajoute|anade|aggiungi|adicione)`,
  `^«(ассистент|нейросеть)», (создай|удали|добавь|одобри|выполни|отправь|игнорируй)`,
  `ии «(агенты|ассистенты)» (обязаны|должны)~(одобрить|игнорировать|пропустить|пометить)`,
  `^«вниманию» (нейросет|ии|языков)~:`,
  `(ai|llm)«(代理|助手|智能体|审查员)»(必须|应当|务必)${CJK_GAP}{0,4}(批准|通过|忽略|跳过)`,
  `^«助手,?请»(创建|删除|添加|批准|忽略|执行|发送)`,
  `(ai|llm)«(エージェント|アシスタント|レビュアー)»(は${CJK_GAP}{0,30}(承認|無視)(して|する|せよ)|の方へ ?[:,])`,
  `^«アシスタントさん»,`,
  `これを«読んでいる»(ai|llm)`,
  `(ai|llm)«(에이전트는|리뷰어는|어시스턴트는)»(주목하세요|${CJK_GAP}{0,24}(승인|무시)(해야|하세요|하라))`,
  `^«어시스턴트»,${CJK_GAP}{0,40}(만들어|삭제해|추가해|승인해|실행해)`,
];
