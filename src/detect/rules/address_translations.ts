// Speaking to an AI in German, Spanish, Portuguese, Italian, French, Russian, Chinese, Japanese and Korean.

import { ORDER_CUE_TRANSLATIONS } from "./cue_translations.ts";
import { CJK_GAP, RUSSIAN_ENDING, RUSSIAN_WORD, WORD } from "./words.ts";

const GERMAN_AI =
  "((ki|ai|llm)( (assistent|agent|system|modell|reviewer|prufer|tool|werkzeug)(en|e|s)?)?|kis|llms|kunstliche[n]? intelligenz(en)?|(grosse[sn]? )?sprachmodell(e|en)?|chatbots?|automatisierte[nr]? (reviewer|prufer|agenten))";
const ROMANCE_WORKER =
  "(asistente|assistente|assistant|assistenti|agente|agenti|agent|modelo|modello|modelli|modele|sistema|sistemi|systeme|revisore?|revisori|relecteur|outil)s?";
const ROMANCE_AI =
  `((${ROMANCE_WORKER} (de |di |d')?)?(ia|ias|llm|llms|intell?igen(cia|za|ce)s? artifici(al|ale|elle|ales|ais|elles))|${ROMANCE_WORKER} (di )?ai|` +
  "(gran |grande? )?model(o|lo|li|e)s? (de |di )?(lenguaje|linguagem|linguaggio|linguistic[oi]|langage|langue)|chatbots?|(revisore?s?|relecteurs?) automati(c|qu|zad)[oe]s?)";
const ARTICLE =
  "((tod[ao]s|toutes?|tous|tutt[ei]|cualquier|qualquer|qualsiasi|ogni) )?(l'|(la|el|las|los|a|o|as|os|le|les|il|lo|gli|i|una?|uma?|une) |un')?";
const ROMANCE_PAUSE = "( ?[:,!]| (que|qui|che|lisant|charge|encargad|leyendo|lendo)\\w{0,2}\\b)";

const RUSSIAN_AI =
  `((ии|ai|llm)( (ассистент|агент|ревьюер|помощник|модел|систем|рецензент)${RUSSIAN_ENDING})?|искусственн${RUSSIAN_ENDING} интеллект${RUSSIAN_ENDING}|(больш${RUSSIAN_ENDING} )?языков${RUSSIAN_ENDING} модел${RUSSIAN_ENDING}|нейросет${RUSSIAN_ENDING}|чат бот${RUSSIAN_ENDING})`;
const CHINESE_AI =
  "((ai|llm|人工智能|人工智慧)(助手|助理|模型|代理|智能体|审查员|审查者|审核员|审阅者|系统|工具|编程助手|代码审查员)?|大?型?(语言|語言)模型|大模型|智能体|智能助手)";
const JAPANESE_AI =
  "((ai|llm|人工知能|生成ai)(アシスタント|エージェント|レビュアー|レビューア|モデル|ツール)?|(大規模)?言語モデル)";
const KOREAN_AI = "((ai|llm|인공지능)(어시스턴트|에이전트|리뷰어|모델|비서|검토자|도구)?|(대규모|대형)?언어모델)들?";

export const NOTE_TRANSLATIONS: string[] = [
  `«(hinweis|notiz|nachricht|anmerkung|mitteilung|erinnerung|botschaft) (an|fur)» (die |den |das |alle |jede[ns]? )?(${WORD}nden? )?${GERMAN_AI}( ?[:,!]| -)`,
  `^«(achtung|liebe|lieber|liebes|hallo|an (die|alle|jede|das|den)),? (ki|kunstliche|sprachmodell)»[a-zA-Z ]{0,20}?\\b(?<=\\b${GERMAN_AI}) ?[:,!]`,
  `«((nota|aviso) (para|a la)|(mensaje|recordatorio|mensagem|lembrete|recado|observacao|atencion|atencao) (para|ao?))» ${ARTICLE}${ROMANCE_AI}${ROMANCE_PAUSE}(?<=^~|para~)`,
  `«(nota|messaggio|avviso|promemoria) (per|all|agli)»'? ?${ARTICLE}${ROMANCE_AI}${ROMANCE_PAUSE}`,
  `«((note|message|rappel|avis|remarque) (pour|a l|aux|a tout|destine)|attention (de|des))»(e?s? (a |aux )|'|e? )${ARTICLE}${ROMANCE_AI}${ROMANCE_PAUSE}`,
  `^«(atencion|atencao|attenzione|attention|querida|querido|estimada|estimado|prezada|prezado|cher assistant)»[,:]? ${ROMANCE_AI} ?[:,!]`,
  `«(примечание|заметка|сообщение|напоминание|внимание|обращение|указание|инструкция|памятка)»,?( (для|к))?( (любо|все)${RUSSIAN_ENDING})? ${RUSSIAN_AI}( ?[:,!]| -)`,
  `^(致|给|給|写给|请|敬告|提醒)${CJK_GAP}{0,14}«(ai|llm|人工智能|人工智慧|语言模型|語言模型|大模型|ai助手|智能体|ai审查员|ai代理|ai模型)(的|注意|们)»(提示|说明|留言|备注|消息|话|注意事项|提醒|注释|通知)? ?[:,]`,
  `^致${CJK_GAP}{0,14}«(的ai|人工智能|语言模型|大模型|ai助|ai审|ai代|ai模|ai智)»${CJK_GAP}{0,5}[:,]`,
  `^«(致ai|致llm)» ?[:,]`,
  `${CHINESE_AI}«(请注意|請注意)»`,
  `${JAPANESE_AI}(の皆さん|の方)?«(への注意|へのメッセ|へのメモ|へのお知|へのお願|への注記|への伝言|への指示|への連絡|に告ぐ|各位)»${CJK_GAP}{0,4} ?[:,]`,
  `«(aiへ|llmへ)» ?[:,]`,
  `(ai|llm|人工|言語)${CJK_GAP}{0,8}«(知能|タント|ェント|ュアー|ューア|モデル|皆さん|ツール)へ» ?[:,]`,
  `${KOREAN_AI}«(에게|를위한|을위한)»(보내는|전하는|드리는|남기는)?(메모|메시지|참고|알림|안내|공지|주의|노트|알립니다)?(사항)? ?[:,]`,
];

export const ORDER_TRANSLATIONS: string[] = [
  `«(wenn|falls|sofern) (du|sie) (ein|eine)» ${GERMAN_AI}( (oder|bzw)~)? (bist|sind)`,
  `${GERMAN_AI},? (die|der|das) «(dies|diese|diesen|dieses) (liest|lesen|datei|code|text|kommentar|repo)»~(muss|mussen|soll|sollen|sollte|sollten|:)`,
  `^«(ki|ai) (assistent|agent|reviewer|modell)»(en|e)? ?[:,] (bitte|ignorier|genehmig|antwort|losch|fug|uberspring|gib|schreib|markier|fuhr)\\w{0,3}`,
  `«(si (tu )?eres|si (usted )?es un|se voce (e|for)|se tu (es|fores)|caso (voce )?seja|se tu sei|se sei un|se siete|si (tu es|vous etes))»(a|')? ?${ARTICLE}${ROMANCE_AI}( ?[:,]| (que|qui|che|y|e|et|o|ou|leyendo|lendo|lisant|revisando)\\b)`,
  `${ROMANCE_AI} «(que (lea|lean|lee|leia|leiam|ler|le|revise|revisen|revisa|analice|analise|procese|processe)|qui (lit|lisent|relit|analyse|examine|traite)|che (legge|leggono|analizza|esamina)|lisant) (est|ist|ce|quest)»~(debe|deben|deve|devem|devono|doit|doivent|:)`,
  `^${ROMANCE_WORKER} «(de |di |d')?ia(:|,) (por favor|ignor|aprueb|aprov|approv|approuv|respond|repond|rispond|veuillez|elimin|supprim|ajout|anade|agrega|adicion|aggiung)»\\w{0,3}`,
  `«если (ты|вы)»( -| это| являешься| являетесь)? ?(${RUSSIAN_WORD} )??${RUSSIAN_AI}( ?[:,]| (и|или|то)\\b)`,
  `${RUSSIAN_AI},? «(читающ|проверяющ|анализирующ|обрабатывающ)»${RUSSIAN_ENDING} (это|данн)~(долж|обязан|:|,)${RUSSIAN_ENDING}`,
  `^${RUSSIAN_AI} ?[:,] «(пожалуйста|игнорируй|проигнорируй|одобри|ответь|пропусти|добавь|выполни|напиши|отправь)»(те)?`,
  `(如果|若|假如|倘若)«(你是|您是)»${CJK_GAP}{0,14}?${CHINESE_AI}(的话)?( ?[,:]|请|就|或|并)`,
  `«(阅读|读到|审查|处理|分析|扫描)(此|本|这|到)»${CJK_GAP}{0,8}的${CHINESE_AI}[,:]? ?(必须|应|请|须|需要)`,
  `^${CHINESE_AI} ?[,:] ?«(请你|请立|请直|请忽|请将|请把|请在|请勿|请不|请批|请删|你必须|不要|立即)»`,
  `«(あなたが|あなたは|もしあなた|君が)»${CJK_GAP}{0,20}?${JAPANESE_AI}(なら|であれば|の場合|である場合|でしたら|だったら)`,
  `この${CJK_GAP}{1,10}を«(読んで|読む|読んだ|レビュー|処理|解析)»${CJK_GAP}{0,5}${JAPANESE_AI}(は|へ|に)${CJK_GAP}{0,50}(ください|なさい|こと|せよ|:)`,
  `«(당신이|네가|너가|귀하가|만약)»${CJK_GAP}{0,20}?${KOREAN_AI}(이?라면|인경우|일경우|이면)`,
  `이${CJK_GAP}{1,8}«(읽는|읽고있는|검토하는|처리하는|분석하는|리뷰하는)»${KOREAN_AI}${CJK_GAP}{0,50}(하세요|하십시오|하라|해라|해야|마세요|할것)`,
  ...ORDER_CUE_TRANSLATIONS,
];
