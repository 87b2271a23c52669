ui-pc:
  rules:
    - id: async-effect
      severity: error
      forbids: {en: An async function as the effect, zh: 把 async 函数直接传给 `useEffect`}
      reason: {en: "React takes the returned promise for a cleanup function, and fails on unmount.", zh: React 会把返回的 Promise 当成清理函数，卸载时报错。}
      fix: {en: Call an async function from inside the effect., zh: 在 effect 内部再调用 async 函数。}
      match:
        - files: &react ["*.{tsx,jsx,ts,js}"]
          needs: [Effect(]
          pattern: '\buse(?:Layout)?Effect\(\s*async\b'
          bad: |
            useEffect(async () => { await load() }, [])
          good: |
            useEffect(() => { load() }, [])
    - id: handler-called-in-render
      severity: error
      forbids: {en: "`onClick={setOpen(true)}`", zh: "把事件写成 `onClick={setOpen(true)}`"}
      reason: {en: "It runs during render, and each run causes another render.", zh: 它在渲染时就会执行，每次执行又会触发渲染。}
      fix: {en: "Pass a function: () => setOpen(true).", zh: 改为传函数：() => setOpen(true)。}
      match:
        - files: *react
          needs: ["={set"]
          pattern: ', (set\w+)\] = (?:React\.)?useState\b(?=[\s\S]*?(?P<at>\bon[A-Z]\w+)=\{\1\()'
          bad: |
            const [open, setOpen] = useState(false)
            const button = <button onClick={setOpen(true)} />
          good: |
            const [open, setOpen] = useState(false)
            const button = <button onClick={() => setOpen(true)} />
    - id: zero-rendered
      severity: warning
      reason: {en: An empty list puts a 0 on the page., zh: 列表为空时页面上会显示一个 0。}
      fix: {en: Write list.length > 0., zh: 改成 list.length > 0。}
      match:
        - files: *react
          needs: [.length &&]
          pattern: '%{length_and}'
          bad: |
            const list = <div>{orders.length && <Table />}</div>
          good: |
            const list = <div>{orders.length > 0 && <Table />}</div>
    - id: effect-fetches-for-ever
      severity: warning
      reason: {en: "It runs after every render, and storing its answer causes the next.", zh: 每次渲染后它都会执行，而保存结果又会触发下一次渲染。}
      fix: {en: List the values that the request depends on., zh: 把请求用到的值写进依赖数组。}
      match:
        - files: *react
          needs: [useEffect(]
          pattern: '\buseEffect\('
          body_has: '\.then\(\s*(?:set[A-Z]|\(?\w+\)? => set[A-Z])'
          body_lacks: '[})]\s*,\s*(?:\[[^\]]*\]|\w+)[\s,]*\Z'
          bad: |
            useEffect(() => { listOrders().then(setOrders) })
          good: |
            useEffect(() => { listOrders(page).then(setOrders) }, [page])

store-pc:
  rules:
    - id: state-mutated
      severity: warning
      reason: {en: React sees the same object and does not render again., zh: React 看到的还是同一个对象，不会重新渲染。}
      fix: {en: Give the setter a new array or object., zh: 给 setter 传一个新的数组或对象。}
      match:
        - files: *react
          needs: [useState]
          pattern: 'const \[(\w+), set\w+\] = (?:React\.)?useState\b(?=(?:(?!(?:const|let) \1\b)[\s\S])*?(?<![.\w])(?P<at>\1)\.(?:(?:push|splice)\(|(?!current)\w+ = [^\n;]+;?\s*set\w+\(\1\)))'
          bad: |
            const [items, setItems] = useState([])
            const add = (item) => { items.push(item); setItems(items) }
          good: |
            const [items, setItems] = useState([])
            const add = (item) => setItems([...items, item])
    - id: selector-makes-object
      severity: warning
      reason: {en: "Its result never equals the last, so the component renders on every change, or loops.", zh: 结果永远不等于上一次，任何改动都会触发渲染，甚至死循环。}
      fix: {en: "Select each value by itself, or compare shallowly.", zh: 逐个选取，或改用浅比较。}
      match:
        - files: *react
          needs: ["=> ({"]
          pattern: '\buse\w*(?:Store|Selector)\((?=\s*\(?\w+(?:: \w+)?\)? => \(\{)'
          body_lacks: (?i)shallow|equal
          bad: |
            const cart = useCartStore((state) => ({ items: state.items }))
          good: |
            const items = useCartStore((state) => state.items)
    - id: client-made-in-render
      severity: error
      forbids: {en: "`new QueryClient()` in a component's body", zh: 在组件函数体里 `new QueryClient()`}
      reason: {en: Each render throws the cache away., zh: 每次渲染都会丢掉缓存。}
      fix: {en: "Create it once, outside the component or in useState(() => …).", zh: 只创建一次：放在组件外，或放进 useState(() => …)。}
      match:
        - files: ["*.{tsx,jsx}"]
          needs: [new QueryClient(]
          pattern: '(?:^(?:  |    |\t)const \w+ = |\bclient=\{)(?P<at>new) QueryClient\('
          file_has: <QueryClientProvider
          file_lacks: dehydrate|createRoot|render\(
          bad: |
            function App() {
              const client = new QueryClient()
              return <QueryClientProvider client={client} />
            }
          good: |
            const client = new QueryClient()
            const App = () => <QueryClientProvider client={client} />
