ui-pc:
  rules:
    - id: reactive-replaced
      severity: warning # harmless if the template never reads it
      forbids: {en: Reassigning a `reactive()` variable, zh: 给 `reactive()` 变量整体赋值}
      reason: {en: "The page keeps watching the old object, so it stops updating.", zh: 页面仍然绑定在旧对象上，不会再更新。}
      fix: {en: "Use ref() and set .value, or Object.assign.", zh: 改用 ref() 并给 .value 赋值，或用 Object.assign。}
      match:
        - files: ["*.{vue,js,ts}"]
          needs: [= reactive]
          pattern: '\blet (\w+)(?::[^=\n]+)? = reactive\b(?=[\s\S]*?(?:^|[{;])[ \t]*(?P<at>\1) = (?!Object\.assign\(\1))'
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
      reason: {en: "It watches today's value, so it does not fire when the prop is replaced.", zh: 监听的是当前的值，属性被替换时不会触发。}
      fix: {en: "Write watch(() => props.x, …).", zh: "改成 watch(() => props.x, …)。"}
      match:
        - files: ["*.{vue,js,ts}"]
          needs: [watch(]
          pattern: '\bwatch\(\s*\[?(?:props\.\w+|\w+\.value|route\.(?:params|query)\.\w+)[,\]]'
          bad: |
            <script setup>watch(props.id, load)</script>
          good: |
            <script setup>watch(() => props.id, load)</script>
    - id: leaking-kit-style
      severity: warning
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
    - id: row-edited-in-place
      severity: warning
      reason: {en: "Typing changes the table at once, and cancelling does not undo it.", zh: 一输入表格就跟着变，点取消也恢复不了。}
      fix: {en: Edit a copy., zh: 先复制一份再编辑。}
      match:
        - files: ["*.vue"]
          needs: [= row, = record]
          pattern: '[fF]orm\w*(?:\.value)? = (?:row|record)[ \t]*(?:[;}]|$)'
          bad: |
            <script setup>const edit = (row) => { form.value = row }</script>
          good: |
            <script setup>const edit = (row) => { form.value = { ...row } }</script>
    - id: binding-ignored
      severity: error
      forbids: {en: Another version's `v-model` or `.sync` form, zh: 套用其他版本的 `v-model`、`.sync` 写法}
      reason: {en: This library does not bind that way; the control and its value go out of step., zh: 当前组件库不认这种写法，控件和数据不会同步。}
      fix: {en: "Write v-model for Element Plus, and v-model:value for Ant Design Vue and Naive UI.", zh: Element Plus 用 v-model，Ant Design Vue 和 Naive UI 用 v-model:value。}
      match:
        - only: {libraries: [element-plus]}
          unless: {libraries: [element-ui]}
          files: ["*.vue"]
          needs: [.sync=]
          pattern: '<el-(?:dialog|drawer)\b%{attributes}(?P<at>:visible\.sync=)'
          bad: |
            <el-dialog title="Order" :visible.sync="open" />
          good: |
            <el-dialog title="Order" v-model="open" />
        - only: {libraries: [ant-design-vue, naive-ui]}
          files: ["*.vue"]
          needs: [<a-, <n-]
          pattern: '<[an]-(?:input|select)(?=\s)%{attributes}(?P<at>v-model=)'
          file_has: '<script[^>]* setup' # Ant Design Vue 1, for Vue 2, takes a bare v-model
          bad: |
            <script setup></script><n-input v-model="name" />
          good: |
            <script setup></script><n-input v-model:value="name" />

store-pc:
  rules:
    - id: store-destructured
      severity: warning
      reason: {en: The variable keeps its first value and never updates., zh: 解构出的变量停留在初始值，不会再更新。}
      fix: {en: Use storeToRefs for state and getters., zh: 状态和 getter 用 storeToRefs 解构。}
      match:
        - files: ["*.vue"]
          needs: [Store()]
          pattern: '^const \{(?:[^{}]*,)?\s*(\w+)\s*(?:,[^{}]*)?\} = (?:use\w+Store\(\)|\w*[sS]tore;?$)(?![\s\S]*\b\1\()(?=[\s\S]*(?:\{\{ ?|v-if="!?| in )\1\b)'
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
    - id: store-used-at-import
      severity: warning
      reason: {en: "The router and request client load before Pinia is installed, so it throws.", zh: 路由和请求封装加载时 Pinia 还没安装，这里会报错。}
      fix: {en: Call it inside the guard or interceptor., zh: 移到路由守卫或拦截器内部调用。}
      match:
        - files: ["**/{router,utils,api}/**/*.{js,ts}", "{router,permission,request}.{js,ts}"]
          needs: [Store()]
          pattern: '^const \w+ = use\w+Store\(\)'
          bad: |
            const user = useUserStore()
          good: |
            router.beforeEach(() => useUserStore().signedIn)
