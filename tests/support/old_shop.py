"""A Spring and Vue repository with habits of its own and a history, in the shape of a real one."""

from support.repository import Repository
from support.shapes import WEB, pom

JAVA = "server/src/main/java/com/shop"
NAMES = ["Brand", "Coupon", "Member", "Order", "Product", "Refund", "Stock", "Store"]
BOOT = "<parent><artifactId>spring-boot-starter-parent</artifactId><version>2.7.5</version></parent>"


def controller(name):
    handlers = "".join(
        f'''
    @ApiOperation("{action}")
    @PreAuthorize("@ss.hasPermi('{name.lower()}:{action}')")
    @{verb}Mapping("/{action}")
    public CommonResult<{name}> {action}(Long id) {{
        return CommonResult.success(service.{action}(id));
    }}
'''
        for verb, action in (("Get", "detail"), ("Post", "create"), ("Delete", "remove"))
    )
    return f"""package com.shop.controller;

import com.shop.common.CommonResult;
import com.shop.service.{name}Service;

@RestController
public class {name}Controller extends BaseController {{
    @Autowired
    private {name}Service service;
{handlers}}}
"""


def service(name):
    return f"""package com.shop.service;

import cn.hutool.core.util.StrUtil;
import com.shop.common.ShopException;
import com.shop.mapper.{name}Mapper;

public class {name}Service {{
    public {name} detail(String code) {{
        if (StrUtil.isEmpty(code)) {{
            throw new ShopException("no code");
        }}
        return mapper.select(code);
    }}
}}
"""


def module(name):
    return {
        f"{JAVA}/controller/{name}Controller.java": controller(name),
        f"{JAVA}/service/{name}Service.java": service(name),
        f"{JAVA}/mapper/{name}Mapper.java": f"package com.shop.mapper;\n\npublic interface {name}Mapper {{}}\n",
        f"server/src/main/resources/mapper/{name}Mapper.xml": "<mapper/>\n",
        f"web/src/api/{name.lower()}.js": "import request from '@/utils/request'\nexport default request\n",
    }


def old_shop(folder):
    shop = Repository(folder)
    start = {
        "server/pom.xml": pom(WEB, "mybatis", "mysql-connector-j", "spring-boot-starter-security", extra=BOOT),
        "web/package.json": {"dependencies": {"vue": "^2.6.12", "element-ui": "2.15"}, "scripts": {"dev": "vite"}},
        "web/src/App.vue": "<template><p /></template>\n",
        "web/src/utils/request.js": "import axios from 'axios'\nexport default axios.create()\n",
        ".github/workflows/ci.yml": "jobs:\n  a:\n    steps:\n      - run: npm install\n      - run: mvn -B verify\n",
        **{f"{JAVA}/common/{name}.java": f"public class {name} {{}}\n" for name in ("CommonResult", "ShopException")},
    }
    for path, content in start.items():
        shop.write(path, content)
    shop.init()
    for count, name in enumerate(NAMES, 1):
        for path, content in module(name).items():
            shop.write(path, content)
        shop.write("server/sql/menu.sql", "".join(f"-- {name}\n" for name in NAMES[:count]))
        shop.commit(f"Add {name}")
        shop.write("docs/notes.txt", name)
        shop.commit("Take notes").write("docs/notes.txt", "")
        shop.commit("Clear the notes")
    return shop
