"""Front-end projects to generate into, and the tools that build them."""

from support.tools import npm_install

UNI = "3.0.0-5010420260703001"
UNI_PACKAGES = [
    f"@dcloudio/{name}" for name in ("uni-app", "uni-components", "uni-h5", "uni-mp-weixin", "vite-plugin-uni")
]


def web_tools():
    vue = "vue@3 vue-router@4 element-plus@2 vue-tsc@3 @vitejs/plugin-vue@6"
    react = "react@19 react-dom@19 react-router@7 @types/react@19 @types/react-dom@19"
    return npm_install("web", *f"{vue} {react} vite@7 typescript@5 axios@1 prettier@3 playwright-core@1".split())


def uniapp_tools():
    """Apart from the others, because uni-app fixes its own Vue and Vite."""
    own = [f"{name}@{UNI}" for name in UNI_PACKAGES]
    return npm_install("uniapp", *own, "@dcloudio/types@3", "vue@3.4.21", "vite@5.2.8", "typescript@5", "vue-tsc@2")


def write(project, folder, files):
    for path, content in files.items():
        project.write(f"{folder}/{path}", content)


def tsconfig(**options):
    strict = ["strict", "noUnusedLocals", "noUnusedParameters", "noUncheckedIndexedAccess", "verbatimModuleSyntax"]
    usual = {"target": "ES2022", "module": "ESNext", "moduleResolution": "bundler", "jsx": "react-jsx"}
    usual |= {"noEmit": True, "skipLibCheck": True, "paths": {"@/*": ["./src/*"]}, "types": ["vite/client"]}
    return {"compilerOptions": {**usual, **dict.fromkeys(strict, True), **options}, "include": ["src"]}


def vite_config(*plugins):
    """With the alias `@`, and each `(name, package)` as a plugin."""
    return "".join(f"import {name} from '{package}'\n" for name, package in plugins) + (
        f"export default {{ plugins: [{', '.join(f'{name}()' for name, _ in plugins)}], "
        "resolve: { alias: { '@': `${process.cwd()}/src` } } }\n"
    )


def page(entry):
    return f"""<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<body style="font-family: sans-serif"><div id="app"></div><script type="module" src="/src/{entry}"></script>"""


# The shape of most admin projects: the helper signs requests in, unwraps answers and demands a `code` in each.
ENVELOPE_HELPER = """import axios from 'axios'

const service = axios.create({ baseURL: '/api', headers: { 'X-Test-User': '7', 'X-Test-Tenant': 't1' } })

service.interceptors.response.use((response) => {
  if (response.data.code !== 20000) {
    console.error('the helper refused an answer')
    return Promise.reject(new Error(response.data.message))
  }
  return response.data.data
})

export default service
"""
VUE = {
    "package.json": {"type": "module", "dependencies": {"vue": "^3.5.0", "element-plus": "^2.9.0"}},
    "tsconfig.json": tsconfig(types=["vite/client", "element-plus/global"]),
    "vite.config.js": vite_config(("vue", "@vitejs/plugin-vue")),
    "index.html": page("main.ts"),
    "src/main.ts": """import ElementPlus from 'element-plus'
import 'element-plus/dist/index.css'
import { createApp } from 'vue'
import { RouterView } from 'vue-router'
import router from './router'

createApp(RouterView).use(router).use(ElementPlus).mount('#app')
""",
    "src/router/index.ts": """import { createRouter, createWebHistory, RouterView as Layout } from 'vue-router'

export default createRouter({
  history: createWebHistory(),
  routes: [{ path: '/', component: Layout, children: [] }],
})
""",
    "src/utils/request.ts": ENVELOPE_HELPER,
}
REACT = {
    "package.json": {"type": "module", "dependencies": {"react": "^19.0.0"}, "devDependencies": {"prettier": "^3.0.0"}},
    ".prettierrc": {"printWidth": 100},
    "tsconfig.json": tsconfig(erasableSyntaxOnly=True),
    "vite.config.js": vite_config(),
    "index.html": page("main.tsx"),
    "src/main.tsx": """import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider } from "react-router";

const router = createBrowserRouter([{ path: "/", element: <p>Home</p> }]);

createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
""",
}
UNIAPP_MAIN = """import { createSSRApp } from 'vue'
import App from './App.vue'

export const createApp = () => ({ app: createSSRApp(App) })
"""
UNIAPP = {
    "package.json": {"dependencies": {"vue": "^3.4.21", **dict.fromkeys(UNI_PACKAGES, UNI)}},
    "tsconfig.json": tsconfig(types=["@dcloudio/types"], jsx="preserve"),
    "vite.config.js": vite_config(("uni", "@dcloudio/vite-plugin-uni")),
    "index.html": page("main.ts"),
    "src/main.ts": UNIAPP_MAIN,
    "src/env.d.ts": """export {}
declare module 'vue' {
  type Hooks = App.AppInstance & Page.PageInstance
  interface ComponentCustomOptions extends Hooks {}
}
""",
    "src/App.vue": '<script lang="ts">\nexport default {}\n</script>\n',
    "src/manifest.json": {"name": "shop", "vueVersion": "3"},
    "src/pages.json": '{\n  "pages": [\n    { "path": "pages/home" } // the first page opens first\n  ]\n}\n',
    "src/pages/home.vue": "<template><view>Home</view></template>\n",
}
# What the generator recognises RuoYi's front ends by.
RUOYI_HELPER = """import { tansParams } from '@/utils/common'

export default (config) => uni.request({ ...config, url: `${config.url}?${tansParams(config.params)}` })
"""
RUOYI_APP = {
    "main.js": "import Vue from 'vue'\n",
    "manifest.json": {"vueVersion": "2"},
    "pages.json": '{\n  "pages": [{\n    "path": "pages/login"\n  }]\n}\n',
    "plugins/auth.js": "export default { hasPermi: () => true }\n",
    "utils/common.js": "export const tansParams = (params) => new URLSearchParams(params)\n",
    "utils/request.js": RUOYI_HELPER,
}
PLUS_UI = {
    "package.json": {"type": "module", "dependencies": {"vue": "3.4.34", "element-plus": "2.7.8"}},
    "tsconfig.json": tsconfig(strictNullChecks=False, strictFunctionTypes=False, noUncheckedIndexedAccess=False),
    "vite.config.js": vite_config(("vue", "@vitejs/plugin-vue")),
    "index.html": page("main.ts"),
    "src/main.ts": "console.log(import.meta.glob('./views/**/*.vue'));\n",
    "src/utils/request.ts": """import axios from 'axios';

const tansParams = (params: object) => new URLSearchParams({ ...params }).toString();

export default axios.create({ paramsSerializer: tansParams });
""",
    "src/global.d.ts": """import type * as Vue from 'vue';
import type { FormInstance, FormRules } from 'element-plus';

declare module 'axios' {
  interface AxiosResponse<T = any> { rows: T; total: number }
}
declare module 'vue' {
  interface ComponentCustomProperties {
    $modal: { msgSuccess(text: string): void; confirm(text: string): Promise<string> };
    download(url: string, params: object, name: string): void;
  }
}
declare global {
  const { ref, onMounted, getCurrentInstance }: typeof Vue;
  type ComponentInternalInstance = Vue.ComponentInternalInstance;
  type ElFormInstance = FormInstance;
  type ElFormRules = FormRules;
}
""",
}
