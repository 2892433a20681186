import deThemes from './themes/de.yml';
import enThemes from './themes/en.yml';
import esThemes from './themes/es.yml';
import frThemes from './themes/fr.yml';
import jaThemes from './themes/ja.yml';
import koThemes from './themes/ko.yml';
import ptThemes from './themes/pt.yml';
import ruThemes from './themes/ru.yml';
import zhThemes from './themes/zh.yml';
import type { WordList } from './word-list.js';
import de from './words/de.yml';
import en from './words/en.yml';
import es from './words/es.yml';
import fr from './words/fr.yml';
import ja from './words/ja.yml';
import ko from './words/ko.yml';
import pt from './words/pt.yml';
import ru from './words/ru.yml';
import zh from './words/zh.yml';

function joined(words: unknown, themes: unknown): WordList {
  const list = words as WordList;
  return { ...list, signals: { ...list.signals, ...(themes as WordList['signals']) } };
}

/** English comes first, and Japanese before Chinese, whose characters it shares. */
export const LANGUAGES: Readonly<Record<string, WordList>> = {
  en: joined(en, enThemes),
  es: joined(es, esThemes),
  pt: joined(pt, ptThemes),
  fr: joined(fr, frThemes),
  de: joined(de, deThemes),
  ru: joined(ru, ruThemes),
  ko: joined(ko, koThemes),
  ja: joined(ja, jaThemes),
  zh: joined(zh, zhThemes),
};
