// Takes the place of `Intl`, which WeChat on Android lacks, as far as the catalogs use it.
import * as cardinals from 'make-plural/cardinals'

export const Intl = {
  NumberFormat: class {
    format = String
  },
  PluralRules: class {
    /** @param {string} locale */
    constructor(locale) {
      this.select = cardinals[/** @type {'en'} */ (locale.split('-')[0])]
    }
  },
}
