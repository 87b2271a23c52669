ui-mobile:
  rules:
    - id: unbounded-list
      match:
        - files: &screens ["*.{tsx,jsx,js}", "!*.web.*", "!+html.*"]
          needs: [<ScrollView]
          pattern: '<ScrollView\b(?!%{attributes}(?:horizontal|/>))(?:(?!</ScrollView)[\s\S])*?(?P<at><(?:Flat|Section|Flash)List)\b(?!%{attributes}horizontal)'
          bad: |
            const page = <ScrollView><FlatList data={orders} /></ScrollView>
          good: |
            const page = <FlatList data={orders} ListHeaderComponent={Summary} />
    - id: number-outside-text
      severity: error
      forbids: {en: "`{list.length && <View/>}`", zh: "用 `{list.length && <View/>}` 做条件渲染"}
      reason: {en: "An empty list renders 0 outside <Text>, which is an error on the device.", zh: 列表为空时会在 <Text> 之外渲染出 0，真机上会报错。}
      fix: {en: Write list.length > 0., zh: 改成 list.length > 0。}
      match:
        - files: *screens
          needs: [.length &&]
          pattern: '%{length_and}'
          bad: |
            const list = <View>{orders.length && <Orders />}</View>
          good: |
            const list = <View>{orders.length > 0 && <Orders />}</View>
    - id: text-outside-text
      severity: error
      forbids: {en: Bare text in a `View`, zh: 在 `View` 里直接写文字}
      reason: {en: "React Native can show text only inside <Text>.", zh: React Native 只能在 <Text> 里显示文字。}
      fix: {en: "Wrap it in <Text>.", zh: 用 <Text> 包起来。}
      match:
        - files: *screens
          needs: [react-native]
          pattern: '<(View|Pressable|TouchableOpacity)\b%{attributes}(?<!/)>\s*\w[^<>{}]*</\1>'
          bad: |
            import { View } from 'react-native'
            const note = <View style={styles.note}>Paid</View>
          good: |
            import { View } from 'react-native'
            const note = <View><Text>Paid</Text></View>
    - id: web-only-api
      severity: error
      forbids: {en: HTML tags or `localStorage` in a native screen, zh: 在原生页面里用 HTML 标签或 `localStorage`}
      reason: {en: They do not exist on iOS or Android., zh: iOS 和 Android 上没有这些东西。}
      fix: {en: "Use React Native's own, or move this to a .web file.", zh: 改用 React Native 对应的组件或 API，或移到 .web 文件。}
      match:
        - files: *screens
          needs: [<div, <span, <button, <img, localStorage.]
          pattern: '<(?:div|span|button|img)[\s>]|(?<![.\w])localStorage\.\w'
          file_has: 'from [''"]react-native[''"]'
          file_lacks: (?i)Platform\.|is_?web|use dom|\bweb\(|react-dom
          bad: |
            import { Text } from 'react-native'
            const note = <div><Text>Paid</Text></div>
          good: |
            import { Text, View } from 'react-native'
            const note = <View><Text>Paid</Text></View>
    - id: window-size-frozen
      severity: warning
      reason: {en: "The size goes stale on rotation, folding and split screen.", zh: 旋转、折叠或分屏后，这个尺寸就不对了。}
      fix: {en: Use useWindowDimensions()., zh: 改用 useWindowDimensions()。}
      match:
        - files: ["*.{tsx,jsx,ts,js}"]
          needs: [Dimensions.get]
          pattern: '^(?:export )?const [^=\n]+= Dimensions\.get\('
          bad: |
            const { width } = Dimensions.get('window')
          good: |
            const { width } = useWindowDimensions()
    - id: subscription-dropped
      severity: warning
      reason: {en: It keeps firing after the screen is gone., zh: 页面销毁后它还会继续触发。}
      fix: {en: "Keep the subscription, and call remove() in the effect's cleanup.", zh: 保存订阅对象，在 effect 的清理函数里调用 remove()。}
      match:
        - files: ["*.{tsx,jsx,ts,js}"]
          needs: [Listener(]
          pattern: '\buseEffect\('
          body_has: '\b(?:AppState|Keyboard|BackHandler|Linking|Dimensions)\.add(?:Event)?Listener\('
          body_lacks: \breturn\b|remove
          bad: |
            useEffect(() => { AppState.addEventListener('change', sync) }, [])
          good: |
            useEffect(() => { const watch = AppState.addEventListener('change', sync); return () => watch.remove() }, [])

ui-design-mobile:
  rules:
    - id: fixed-text-scale
      match:
        - files: *screens
          needs: [allowFontScaling]
          pattern: 'allowFontScaling(?:=\{| = )false'
          bad: |
            const title = <Text allowFontScaling={false}>{name}</Text>
          good: |
            const title = <Text maxFontSizeMultiplier={1.5}>{name}</Text>

store-mobile:
  rules:
    - id: storage-not-awaited
      severity: error
      forbids: {en: Using `AsyncStorage.getItem` without `await`, zh: 不 `await` 就使用 `AsyncStorage.getItem`}
      reason: {en: "It returns a promise, which is always truthy and is not JSON.", zh: 它返回的是 Promise，永远为真，也不是 JSON。}
      fix: {en: Await it., zh: 加上 await。}
      match:
        - files: ["*.{tsx,jsx,ts,js}"]
          needs: [AsyncStorage.getItem]
          pattern: '(?:JSON\.parse\(|\bif \(!?|useState\()AsyncStorage\.getItem\(|\b(\w+) = AsyncStorage\.getItem%{parens};?\s+(?:if \(!?\1\)|[^\n]*JSON\.parse\(\1\))'
          bad: |
            const cart = JSON.parse(AsyncStorage.getItem('cart'))
          good: |
            const cart = JSON.parse(await AsyncStorage.getItem('cart'))
