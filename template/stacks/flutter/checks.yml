ui-mobile:
  rules:
    - id: unbounded-list
      match:
        - files: &dart ["*.dart"]
          needs: ["shrinkWrap: true"]
          pattern: '\b(?:List|Grid)View\.(?:builder|separated)\((?:[^()]|%{parens})*?(?P<at>shrinkWrap): true'
          file_has: NeverScrollableScrollPhysics
          bad: |
            ListView.builder(shrinkWrap: true, physics: const NeverScrollableScrollPhysics(), itemBuilder: row)
          good: |
            SliverList.builder(itemBuilder: row)
    - id: future-made-in-build
      severity: warning
      reason: {en: Every rebuild sends the request again., zh: 每次重建都会重新发请求。}
      fix: {en: Start it in initState and keep it in a field., zh: 在 initState 里创建并存到字段。}
      match:
        - files: *dart
          needs: [FutureBuilder]
          pattern: '\bFutureBuilder(?:<[^()\n]*>)?\((?:[^()]|%{parens})*?\b(?P<at>future): (?!Future\.value|use[A-Z])[\w.]+\('
          bad: |
            FutureBuilder<Order>(future: api.order(id), builder: view)
          good: |
            FutureBuilder<Order>(future: _order, builder: view)
    - id: controller-not-disposed
      severity: warning
      reason: {en: Its listeners and ticker outlive the screen., zh: 页面销毁后，它的监听器和 Ticker 还在。}
      fix: {en: Dispose it in the State's dispose()., zh: 在 State 的 dispose() 里释放。}
      match:
        - files: *dart
          needs: [Controller(]
          pattern: '= (?:Animation|TextEditing|Scroll|Page|Tab)Controller\('
          file_has: extends (?:Consumer)?State<
          file_lacks: '\w[?!]?\s*\.\.?(?<!super\.)dispose\b'
          bad: |
            class _Form extends State<Form> { final name = TextEditingController(); }
          good: |
            class _Form extends State<Form> { final name = TextEditingController(); void dispose() { name.dispose(); } }
    - id: key-made-in-build
      severity: warning
      reason: {en: "Each rebuild replaces it, so typed text and focus are lost.", zh: 每次重建都会换新的，已输入的内容和焦点会丢失。}
      fix: {en: Keep it in a field of the State., zh: 放到 State 的字段里。}
      match:
        - files: *dart
          needs: [TextEditingController(, GlobalKey]
          pattern: '\bWidget build\([^()]*\) \{'
          body_has: '^    (?:final|var) [\w<> ]+ = (?:TextEditingController|GlobalKey(?:<\w+>)?)\('
          bad: |
            Widget build(BuildContext context) {
                final name = TextEditingController();
            }
          good: |
            Widget build(BuildContext context) { return TextField(controller: _name); }
    - id: async-set-state
      severity: error
      forbids: {en: A `setState` callback or `initState` that returns a future, zh: 让 `setState` 回调或 `initState` 返回 Future}
      reason: {en: Flutter asserts that these return no Future., zh: Flutter 要求它们不能返回 Future，否则断言失败。}
      fix: {en: "Await first, then call setState. To store a future, use braces, not an arrow.", zh: 先 await，再调用 setState；保存 Future 时用花括号，不要用箭头函数。}
      match:
        - files: *dart
          needs: [setState((), initState() async]
          pattern: '\b(?:setState\(|initState)\(\) async|\bsetState\(\(\) => _?(?:future\w*|\w*Future) = (?!null)'
          bad: |
            setState(() async { orders = await api.orders(); });
          good: |
            setState(() { orders = loaded; });
    - id: set-state-after-await
      severity: warning
      reason: {en: It throws if the user has left the screen meanwhile., zh: 如果用户已经离开页面，它会抛异常。}
      fix: {en: "Add `if (!mounted) return;` first.", zh: "先加上 `if (!mounted) return;`。"}
      match:
        - files: *dart
          needs: [setState(]
          pattern: '\bawait [^;{}]+;(?:\s*(?:final|var) [^;{}]+;)*\s*(?P<at>setState)\('
          bad: |
            final loaded = await api.orders();
            setState(() => orders = loaded);
          good: |
            final loaded = await api.orders();
            if (!mounted) return;
            setState(() => orders = loaded);

ui-design-mobile:
  rules:
    - id: fixed-text-scale
      match:
        - files: *dart
          needs: [noScaling, textScaleFactor]
          pattern: 'TextScaler\.noScaling|textScaleFactor: 1(?:\.0)?\s*[,)]'
          bad: |
            Text(name, textScaler: TextScaler.noScaling)
          good: |
            MediaQuery.withClampedTextScaling(maxScaleFactor: 1.5, child: title)

store-mobile:
  rules:
    - id: watch-in-callback
      severity: error
      forbids: {en: Watching a provider in an event handler, zh: 在事件回调里 watch Provider}
      reason: {en: Watching is valid only while building; elsewhere it throws or leaks a subscription., zh: watch 只能在构建期间使用，在别处会抛异常或泄漏订阅。}
      fix: {en: Use read., zh: 改用 read。}
      match:
        - files: *dart
          needs: [.watch, Provider.of]
          pattern: '\bon(?:Pressed|Tap|Changed|Submitted): \(\w*\) (?:async )?(?:=>|\{)\s*(?:(?:final|var) \w+ = )?(?:await )?(?P<at>(?:context|ref)\.watch\b|Provider\.of<\w+>\(context\))'
          bad: |
            TextButton(onPressed: () => context.watch<Cart>().clear())
          good: |
            TextButton(onPressed: () => context.read<Cart>().clear())
