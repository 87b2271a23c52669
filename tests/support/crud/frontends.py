"""The tools that build generated front ends."""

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
