"""Ways to do one thing, of which a repository usually keeps to one or two."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..source.outline import Outline


class Topic:
    """`ways` has, by language, lines of `name = sign | sign`. A name alone is its own sign.

    A sign is text in the code, `import MODULE`, or `~` and a regular expression. `own` matches the names of the
    repository's own helpers for the same job. A topic with no `title` is checked, but too small to state in a skill.
    """

    def __init__(
        self, id: str, title: tuple[str, str] | None = None, skill: str = "code-patterns", own: str = "", **ways: str
    ) -> None:
        self.id, self.title, self.skill, self.own = id, title, skill, own
        self.ways = {language: dict(map(_way, lines.strip().split("\n"))) for language, lines in ways.items()}


def _way(line: str) -> tuple[str, list[str]]:
    name, _, signs = line.strip().partition(" = ")
    return name.strip("("), (signs or name).split(" | ")


LITERAL_TEXT = (
    r'~(?<![:\w-])(?:label|placeholder|title)="(?:[A-Z][a-z]|[\u4e00-\u9fff])'
    r"|(?<![=-])>\s*(?:[A-Z][a-z]+(?: [\w']+)*[.!?]?|[\u4e00-\u9fff][^<>{}\n]*)\s*</"
)

TOPICS = [
    Topic(
        "logging",
        ("Logging", "日志"),
        "error-handler",
        own=r"^(?:logs?|logx|\w*[lL]ogger|LogUtils?)$",
        jvm="""@Slf4j
            LoggerFactory.getLogger
            java.util.logging = import java.util.logging
            Log4j = import org.apache.log4j | import org.apache.logging.log4j | @Log4j2
            System.out = System.out.print | System.err.print
            printStackTrace = .printStackTrace(""",
        go="""log = import log$
            slog = import log/slog
            zap = import go.uber.org/zap
            logrus = import github.com/sirupsen/logrus
            zerolog = import github.com/rs/zerolog
            fmt.Print = fmt.Println( | fmt.Printf(""",
        python="""logging = logging.getLogger( | logging.info( | logging.error( | logging.warning( | logging.exception(
            loguru = import loguru
            structlog = import structlog
            print(""",
        js="""console = console.log( | console.error( | console.warn( | console.info(
            Logger = new Logger( | Logger.log( | Logger.error( | Logger.warn(""",
    ),
    Topic(
        "http-client",
        ("HTTP requests", "HTTP 请求"),
        own=r"(?i)^(?:request|requests?client|service|http|httpclient|httputils?|useapi|useuserapi|apiclient|fetcher|curl)$",
        js="""axios = import axios$
            fetch = ~(?<![\\w.$])fetch\\((?!\\))
            $fetch(
            uni.request(
            XMLHttpRequest
            HttpClient = import @angular/common/http""",
        python="""requests = import requests
            httpx = import httpx
            aiohttp = import aiohttp
            urllib = import urllib.request""",
        jvm="""RestTemplate
            WebClient
            OkHttpClient
            HttpURLConnection
            Apache HttpClient = import org.apache.http.client
            Hutool HTTP = import cn.hutool.http""",
    ),
    Topic("own-api", ("Calls to the project's own API", "调用本项目的接口"), js=r"tRPC = useTRPC( | ~\btrpc\.\w+\.\w+"),
    Topic(
        "paging",
        ("Paging", "分页"),
        "crud-development",
        jvm="""PageHelper.startPage(
            startPage() = ~(?<![\\w.])startPage\\(\\);
            MyBatis-Plus Page = new Page<
            Pageable = import org.springframework.data.domain.Pageable
            subList = .subList(""",
    ),
    Topic(
        "dates",
        ("Dates", "日期"),
        js="""dayjs = import dayjs
            moment = import moment
            date-fns = import date-fns
            luxon = import luxon
            toLocaleDateString = .toLocaleDateString(""",
        jvm="""java.util.Date = import java.util.Date$
            java.time = import java.time.LocalDate | import java.time.Instant | import java.time.OffsetDateTime
            Timestamp = import java.sql.Timestamp
            Joda-Time = import org.joda.time""",
    ),
    Topic(
        "clock",
        ("The current time", "当前时间"),
        python="""timezone.now = timezone.now( | import django.utils.timezone.now
            datetime.now(zone) = ~datetime\\.now\\([^)]
            datetime.now() = datetime.now()
            datetime.utcnow(""",
    ),
    Topic(
        "injection",
        ("Injection", "依赖注入"),
        "backend-annotations",
        jvm="""@Autowired
            @Resource
            @Inject
            @RequiredArgsConstructor""",
    ),
    Topic(
        "transactions",
        ("Transactions", "事务"),
        "database-ops",
        jvm="""@Transactional(rollbackFor = ...) = @Transactional(rollbackFor
            @Transactional = ~@Transactional\\s""",
    ),
    Topic(
        "text-checks",
        ("String helpers", "字符串工具"),
        own=r"^Str(?:ing)?(?:Utils?|Tool)$",
        jvm="""Hutool StrUtil = import cn.hutool.core.util.StrUtil
            Apache StringUtils = ~org\\.apache\\.commons\\.lang3?\\.StringUtils
            Spring StringUtils = import org.springframework.util.StringUtils""",
    ),
    Topic(
        "json",
        own=r"(?i)^(?:json|gson|jackson)(?:utils?|tool|helper)$",
        jvm="""Jackson = import com.fasterxml.jackson.databind
            Fastjson = import com.alibaba.fastjson
            Gson = import com.google.gson
            Hutool JSON = import cn.hutool.json""",
    ),
    Topic(
        "copying",
        ("Copying between objects", "对象转换"),
        "crud-development",
        own=r"^(?:Bean\w*Utils?|MapstructUtils|ConvertUtils)$",
        jvm="""Spring BeanUtils = import org.springframework.beans.BeanUtils
            Hutool BeanUtil = import cn.hutool.core.bean.BeanUtil
            Apache BeanUtils = import org.apache.commons.beanutils
            MapStruct = import org.mapstruct""",
    ),
    Topic(
        "api-docs",
        jvm="""Swagger 2 = import io.swagger.annotations
            OpenAPI 3 = import io.swagger.v3""",
    ),
    Topic(
        "java-ee",
        jvm="""javax = import javax.servlet | import javax.validation | import javax.persistence
            jakarta = import jakarta""",
    ),
    Topic(
        "data-classes",
        jvm="""Lombok = import lombok
            record = ~\\brecord [A-Z]\\w*[(<]
            hand-written getters = ~public \\S+ get\\w+\\(\\)\\s*\\{\\s*return (?:this\\.)?\\w+;""",
    ),
    Topic(
        "sql",
        ("SQL", "SQL"),
        "database-ops",
        jvm="""MyBatis mappers = @Param( | extends BaseMapper
            SQL in annotations = @Select( | @Update( | @Insert( | @Delete(
            Spring Data = import org.springframework.data.jpa
            JdbcTemplate""",
        python="""select() = import sqlalchemy.select | import sqlmodel.select
            Session.query = session.query( | db.query(
            Django ORM = .objects.
            raw SQL = cursor.execute( | .objects.raw(""",
    ),
    Topic(
        "settings",
        ("Configuration", "配置"),
        own=r"^(?:env|settings|get_app_settings|get_settings)$",
        js="""process.env = ~process\\.env\\.(?!NODE_ENV)
            a configuration service = onfigService.get | onfigurationService.get""",
        python="""os.environ = os.environ | os.getenv(
            Django settings = import django.conf.settings""",
    ),
    Topic(
        "import-paths",
        js="""aliased imports = import @/ | import ~/ | import src/
            relative imports from two folders up = import ../../""",
        python="""absolute imports = ~(?m)^from \\w
            relative imports = import .""",
    ),
    Topic(
        "optional-types",
        python="""X | None = ~\\| None\\b
            Optional[X] = Optional[""",
    ),
    Topic(
        "go-errors",
        ("Errors", "错误"),
        "error-handler",
        own=r"^(?:errors|errs|errno|errcode|ecode|errorx|xerr|apperrors?)$",
        go="""fmt.Errorf(
            errors.New(
            wrapping helpers = errors.Wrap | errors.WithStack(
            coded errors = errors.BadRequest( | errors.InternalServer( | errors.NotFound(""",
    ),
    Topic(
        "validation",
        ("Validation", "校验"),
        js="""zod = import zod
            yup = import yup
            joi = import joi
            class-validator = import class-validator
            valibot = import valibot""",
    ),
    Topic(
        "vue-style",
        ("Components", "组件写法"),
        "ui-pc",
        js="""<script setup> = ~<script[^>]* setup
            setup() = ~defineComponent\\(\\{[^§]*?\\bsetup\\(
            the Options API = ~(?m)^  (?:methods: \\{|data\\(\\) \\{)""",
    ),
    Topic(
        "server-data",
        ("Server data", "服务端数据"),
        "store-pc",
        js="""SWR = import swr
            TanStack Query = import @tanstack/react-query | import @tanstack/vue-query | import react-query""",
    ),
    Topic(
        "stores",
        ("Shared state", "共享状态"),
        "store-pc",
        js="""Pinia = import pinia
            Vuex = import vuex | this.$store
            Zustand = import zustand
            Redux = import @reduxjs/toolkit | import react-redux
            MobX = import mobx
            Jotai = import jotai""",
    ),
    Topic(
        "messages",
        ("Messages to the user", "提示消息"),
        "ui-pc",
        js="""ElMessage = ElMessage( | ElMessage.
            $message = .$message
            $modal.msg = .$modal.msg
            toast = toast( | toast.
            message = ~(?<![\\w.$])message\\.(?:success|error|warning)\\(
            alert() = ~(?<![\\w.$])(?:window\\.)?(?:alert|confirm)\\(['"`]""",
    ),
    Topic(
        "translation",
        ("Text on screen", "界面文案"),
        "i18n-development",
        js=f"""the translation functions = ~(?<![\\w$])\\$?tc?\\(['"`\\w]|<Trans\\b|<FormattedMessage|formatMessage\\(
            literal text = {LITERAL_TEXT}""",
    ),
    *(
        Topic(
            f"{tag}s",
            js=f"""<{tag}> = ~<{tag}[\\s>](?![^>]*type="(?:file|hidden)")
            components for {tag}s = ~<(?:(?:[A-Z]\\w*)?{tag.title()}|[a-z]+-{short})[\\s>]""",
        )
        for tag, short in (("button", "(?:button|btn)"), ("input", "input"), ("select", "select"), ("table", "table"))
    ),
    Topic(
        "icons",
        js="""lucide = import lucide-
            Heroicons = import @heroicons
            react-icons = import react-icons
            Tabler = import @tabler/icons
            MUI icons = import @mui/icons-material
            Ant Design icons = import @ant-design/icons""",
    ),
]


def ways_in(outline: Outline, topics: list[Topic]) -> Iterator[tuple[str, str, int]]:
    """Each topic's id and way that the file uses, with the offset of the first use."""
    imported = [
        (f"{name}$", one.offset)
        for one in outline.imports
        for name in (one.module, *(f"{one.module}.{name}" for name in one.names))
    ]
    modules = "".join(f"\n{name}" for name, _ in imported)
    for topic in topics:
        for name, signs in topic.ways.get(outline.language, {}).items():
            for sign in signs:
                if not sign.startswith("import "):
                    offset = _first_in_code(outline, sign)
                elif (place := modules.find(sign.replace("import ", "\n"))) >= 0:
                    offset = imported[modules.count("\n", 0, place)][1]
                else:
                    continue
                if offset >= 0:
                    yield topic.id, name, offset
                    break


def _first_in_code(outline: Outline, sign: str) -> int:
    source = outline.source
    if sign[0] == "~":
        offsets = (found.start() for found in re.finditer(sign[1:], source.code))
    elif sign in source.code:
        # A sign that starts in lower case may be the end of a longer name, unless it is a call such as `print(`.
        boundary = r"(?<![\w.])" if re.fullmatch(r"\w+[(.]", sign) else ""
        offsets = (found.start() for found in re.finditer(boundary + re.escape(sign), source.code))
    else:
        return -1
    return next((offset for offset in offsets if not source.in_string(offset)), -1)
