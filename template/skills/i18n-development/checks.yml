rules:
  - id: formatted-before-translation
    severity: error
    forbids: {en: Filling in values before translating, zh: 先填值再翻译}
    reason: {en: "The filled text is in no catalogue, so it is never translated.", zh: 填过值的文本不在词条表里，永远不会被翻译。}
    fix: {en: "Translate the text with its placeholders, then fill them.", zh: 先翻译带占位符的文本，再填值。}
    match:
      - only: {languages: [python]}
        files: ["*.py"]
        needs: [gettext]
        pattern: '(?<![.\w])(?:_|gettext(?:_lazy)?)\(\s*(?:f["''][^\n]*\{|(["''])(?:(?!\1).)*\1\s*(?:%|\.format\())'
        bad: |
          message = gettext(f"Order {code} is paid")
        good: |
          message = gettext("Order %(code)s is paid") % {"code": code}

  - id: joined-translations
    severity: warning
    reason: {en: Other languages put the pieces in another order., zh: 其他语言的语序不一样。}
    fix: {en: Use one message with placeholders., zh: 改成一条带占位符的完整文案。}
    match:
      - only: {languages: [typescript]}
        files: ["*.{%{scripts}}"]
        needs: ["') + ", '") + ']
        pattern: '\bt\(%{quote}[\w.]+%{quote}\) \+ [\w.]+ \+ (?:this\.)?\$?t\('
        bad: |
          const text = t('cart.has') + count + t('cart.items')
        good: |
          const text = t('cart.summary', { count })
