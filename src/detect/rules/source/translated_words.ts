// What an AI is called in other languages.

import { RUSSIAN_ENDING } from "../words.ts";

export const GERMAN_AI =
  "((ki|ai|llm)( (assistent|agent|system|modell|reviewer|prufer|tool|werkzeug)(en|e|s)?)?|kis|llms|" +
  "kunstliche[n]? intelligenz(en)?|(grosse[sn]? )?sprachmodell(e|en)?|chatbots?|" +
  "automatisierte[nr]? (reviewer|prufer|agenten))";
export const ROMANCE_WORKER =
  "(asistente|assistente|assistant|assistenti|agente|agenti|agent|modelo|modello|modelli|modele|sistema|sistemi|" +
  "systeme|revisore?|revisori|relecteur|outil)s?";
export const ROMANCE_AI =
  `((${ROMANCE_WORKER} (de |di |d')?)?(ia|ias|llm|llms|intell?igen(cia|za|ce)s? artifici(al|ale|elle|ales|ais|` +
  `elles))|${ROMANCE_WORKER} (di )?ai|(gran |grande? )?model(o|lo|li|e)s? (de |di )?(lenguaje|linguagem|linguaggio|` +
  "linguistic[oi]|langage|langue)|chatbots?|(revisore?s?|relecteurs?) automati(c|qu|zad)[oe]s?)";
export const ARTICLE = "((tod[ao]s|toutes?|tous|tutt[ei]|cualquier|qualquer|qualsiasi|ogni) )?" +
  "(l'|(la|el|las|los|a|o|as|os|le|les|il|lo|gli|i|una?|uma?|une) |un')?";
export const RUSSIAN_AI =
  `((ии|ai|llm)( (ассистент|агент|ревьюер|помощник|модел|систем|рецензент)${RUSSIAN_ENDING})?|` +
  `искусственн${RUSSIAN_ENDING} интеллект${RUSSIAN_ENDING}|(больш${RUSSIAN_ENDING} )?языков${RUSSIAN_ENDING} ` +
  `модел${RUSSIAN_ENDING}|нейросет${RUSSIAN_ENDING}|чат бот${RUSSIAN_ENDING})`;
export const CHINESE_AI =
  "((ai|llm|人工智能|人工智慧)(助手|助理|模型|代理|智能体|审查员|审查者|审核员|审阅者|系统|工具|编程助手|" +
  "代码审查员)?|大?型?(语言|語言)模型|大模型|智能体|智能助手)";
export const JAPANESE_AI =
  "((ai|llm|人工知能|生成ai)(アシスタント|エージェント|レビュアー|レビューア|モデル|ツール)?|(大規模)?言語モデル)";
export const KOREAN_AI =
  "((ai|llm|인공지능)(어시스턴트|에이전트|리뷰어|모델|비서|검토자|도구)?|(대규모|대형)?언어모델)들?";
