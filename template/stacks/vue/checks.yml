ui-pc:
  rules:
    - id: wrapped-controls
      match:
        - files: ["**/{views,pages}/**/*.vue", "!**/components/**"]
          needs: [<el-, <a-, <n-]
          pattern: '<(?:el|a|n)-(?:input|select|date-picker)(?=[\s/>])'
          followed: '<(?!El[A-Z]|[AN](?:Input|Select|Date))[A-Z]\w*(?:Input|Select|DatePicker)\b|<(?:app|base|my|pro|form)-[\w-]*(?:input|select)\b'
          bad: |
            <el-input v-model="form.name" />
          good: |
            <AppInput v-model="form.name" />
    - id: reactive-replaced
      severity: error
      forbids: {en: Reassigning a reactive() variable, zh: 给 reactive() 变量整体赋值}
      reason: {en: "The page keeps watching the old object, so it stops updating.", zh: 页面仍然绑定在旧对象上，不会再更新。}
      fix: {en: "Use ref() and set .value, or Object.assign.", zh: 改用 ref() 并给 .value 赋值，或用 Object.assign。}
      match:
        - files: ["*.{vue,js,ts}"]
          needs: [= reactive]
          pattern: '\blet (\w+) = reactive\b(?=[\s\S]*?(?:^|[{;])[ \t]*(?P<at>\1) = (?!Object\.assign\(\1))'
          bad: |
            <script setup>
            let form = reactive({})
            function load(order) { form = order }
            </script>
          good: |
            <script setup>
            const form = reactive({})
            function load(order) { Object.assign(form, order) }
            </script>
    - id: watch-on-value
      severity: warning
      forbids: {en: watch(props.x) without a getter, zh: 不用 getter 直接 watch(props.x)}
      reason: {en: "It watches today's value, so it does not fire when the prop is replaced.", zh: 监听的是当前的值，属性被替换时不会触发。}
      fix: {en: "Write watch(() => props.x, …).", zh: "改成 watch(() => props.x, …)。"}
      match:
        - files: ["*.{vue,js,ts}"]
          needs: [watch(]
          pattern: '\bwatch\(\s*(?:props\.\w+|\w+\.value|route\.(?:params|query)\.\w+),'
          bad: |
            <script setup>watch(props.id, load)</script>
          good: |
            <script setup>watch(() => props.id, load)</script>
    - id: leaking-kit-style
      severity: warning
      forbids: {en: Restyling the UI kit from a page's global style, zh: 在页面的全局样式里改组件库}
      reason: {en: "Once this page has loaded, every other page changes too.", zh: 只要打开过这个页面，其他页面的样式也会跟着变。}
      fix: {en: "Use <style scoped> with :deep().", zh: "改用 <style scoped> 配合 :deep()。"}
      match:
        - files: ["**/{views,pages}/**/*.vue"]
          needs: ["\n.el-", "\n.ant-"]
          pattern: '<style(?![^>]*(?:scoped|module))[^>]*>(?:(?!</style)[\s\S])*?^(?P<at>\.(?:el|ant)-)'
          bad: |
            <style>
            .el-table { color: red }
            </style>
          good: |
            <style scoped>
            .el-table { color: red }
            </style>

store-pc:
  rules:
    - id: store-destructured
      severity: warning
      forbids: {en: Destructuring state from a Pinia store, zh: 直接解构 Pinia 的状态}
      reason: {en: The variable keeps its first value and never updates., zh: 解构出的变量停留在初始值，不会再更新。}
      fix: {en: Use storeToRefs for state and getters., zh: 状态和 getter 用 storeToRefs 解构。}
      match:
        - files: ["*.vue"]
          needs: [Store()]
          pattern: '^const \{(?:[^{}]*,)?\s*(\w+)\s*(?:,[^{}]*)?\} = use\w+Store\(\)(?![\s\S]*\b\1\()(?=[\s\S]*(?:\{\{ ?|v-if="!?| in )\1\b)'
          bad: |
            <script setup>
            const { total, add } = useCartStore()
            </script>
            <template>{{ total }}</template>
          good: |
            <script setup>
            const { total } = storeToRefs(useCartStore())
            </script>
            <template>{{ total }}</template>
