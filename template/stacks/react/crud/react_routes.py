"""Giving a React page its route: a file for Next.js and TanStack Router, an entry for React Router."""

from __future__ import annotations

import posixpath
import re

from frontend_routes import GUARDED, NO_LINK, register, with_route
from frontend_writer import Writer

from handrail.crud.names import Name
from handrail.crud.target import Registration

MOUNT = {
    "en": "Render <RouterProvider> with the router of {path}, and proxy {route} to the server.",
    "zh": "请用 {path} 中的 router 渲染 <RouterProvider>，再把 {route} 代理到服务端。",
}
REGENERATE = {
    "en": "Start the development server once, so that it adds the route to {path}.",
    "zh": "请启动一次开发服务器，让它把路由写入 {path}。",
}


def add_route(writer: Writer) -> None:
    app = writer.app
    segment, markup = app.request.entity.name.plural.kebab, f"{app.extension}x"
    tree = next(iter(app.find(r"routeTree\.gen\.[jt]s", app.src)), "")
    home = _tanstack_home(writer) if tree else _next_home(writer) if app.has("next") else ""
    if not home or writer.helper.is_unwired:
        _react_router(writer)
        return
    is_app_router = not tree and home != f"{app.src}pages/"
    writer.paths["route"] = f"{home}{segment}/page.{markup}" if is_app_router else f"{home}{segment}.{markup}"
    route_id = f"/{home.removeprefix(f'{app.src}routes/')}{segment}" if tree else ""
    writer.own("route", "route", route_id=route_id, is_client=is_app_router)
    writer.note(NO_LINK, name=f"/{segment}")
    if tree:
        by_hand = app.request.project.say(REGENERATE, path=tree)
        writer.plan.registrations.append(Registration(tree, lambda source: _in_tree(source, route_id), by_hand))


def _next_home(writer: Writer) -> str:
    """Route groups each have their own layout and access rule, so only the team can choose one."""
    app = writer.app
    if any(path.startswith((f"{app.src}app/(", f"{app.src}app/[")) for path in app.sources):
        return ""
    return app.folder("app", "pages")


def _tanstack_home(writer: Writer) -> str:
    """Inside the one layout without a path, which is where the login is checked."""
    routes = f"{writer.app.src}routes/"
    layouts = {
        f"{match[1]}/" for path in writer.app.sources if (match := re.match(rf"{re.escape(routes)}(_[^_/.]+)", path))
    }
    return "" if len(layouts) > 1 else routes + "".join(layouts)


def _in_tree(source: str, route_id: str) -> str | None:
    """The generated tree with a sibling's entries repeated, so that types check before its generator next runs."""
    if f"'{route_id}'" in source:
        return source
    parent, segment = posixpath.split(route_id)
    folder = re.escape(f"./routes{parent.rstrip('/')}/")
    sibling = re.search(rf"(?m)^import \{{ Route as (\w+)Import \}} from '{folder}(?!index')([a-z-]+)'", source)
    if not sibling:
        return None
    old, old_segment = sibling.groups()
    new = old.removesuffix(f"{Name.of(old_segment).pascal}Route") + f"{Name.of(segment).pascal}Route"
    entries = (
        rf"^const {old} = (?s:.*?)as any\)\n",
        rf"^    '[^']*/{old_segment}': \{{\n(?s:.*?)^    \}}\n",
        rf"^(?:import |  \S).*\b{old}(?:Import)?\b.*\n",
        rf"\s+\| '[^']*/{old_segment}'|(?<=: )'[^']*/{old_segment}'(?= \|)",
    )

    def repeated(match: re.Match[str]) -> str:
        copy = match[0].replace(old, new).replace(f"/{old_segment}'", f"/{segment}'")
        return match[0] + " | " * match[0].startswith("'") + copy

    return re.sub("|".join(entries), repeated, source, flags=re.MULTILINE)


def _react_router(writer: Writer) -> None:
    app, name = writer.app, writer.view.entity.name.plural
    routers = [path for path, _ in app.search("createBrowserRouter(", "createHashRouter(", "<Routes>")]
    if not routers and not app.has_entry:
        routers = [writer.paths.setdefault("router", f"{app.src}router.{app.extension}x")]
        writer.share("router", "router")
        writer.note(MOUNT, path=routers[0], route=app.request.route)
    component, (quote, end) = f"{name.pascal}Page", app.style

    def edit(source: str, page: str) -> str | None:
        if closing := re.search(r"(?m)^( *)</Routes>", source):
            imports = [*re.finditer(r"(?m)^(?:import .*|\} )from .*\n", source)]
            if not imports or "</Route>" in source or GUARDED.search(source) or component in source:
                return None
            route = f'{closing[1]}  <Route path="/{name.kebab}" element={{<{component} />}} />\n'
            top, statement = imports[-1].end(), f"import {{ {component} }} from {page}{end}\n"
            return source[:top] + statement + source[top : closing.start()] + route + source[closing.start() :]
        return with_route(
            source,
            r"\bcreate(?:Browser|Hash)Router\(\s*\[",
            lambda prefix: (
                f"{{\n  path: {quote}{prefix}{name.kebab}{quote},\n  lazy: async () => {{\n"
                f"    const page = await import({page}){end}\n"
                f"    return {{ Component: page.{component} }}{end}\n  }},\n}}"
            ),
        )

    register(writer, routers[0] if len(routers) == 1 else "", edit)
