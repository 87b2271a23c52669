"""Which step real kinds of file belong to, in each shape of repository."""

from types import SimpleNamespace

import pytest

from handrail.workflow.placement import earliest_step, work_of


def shape(language="python", **folders):
    parts = {name: {"dir": folder, "language": language} for name, folder in folders.items()}
    return SimpleNamespace(facts={"parts": parts, "database": "postgresql"})


# For each path: the step from which it may be edited, then the steps for which it is evidence.
SHAPES = {
    "django": (
        shape(backend="."),
        {
            "shop/migrations/0001_initial.py": "3: 3",
            "shop/models.py": "3: 3 4",
            "shop/migrations/__init__.py": "3:",
            "shop/apps.py": "3:",
            "site/settings.py": "3:",
            "pyproject.toml": "3:",
            ".gitignore": "3:",
            "shop/views.py": "4: 4",
            "templates/shop/list.html": "4: 4",
            "README.md": "7:",
        },
    ),
    "django and react in one folder": (
        shape(backend=".", web="."),
        {"shop/views.py": "4: 4", "templates/list.html": "4: 4 5", "assets/models/user.js": "5: 5"},
    ),
    "next.js": (
        shape("typescript", web="."),
        {
            "src/db/schema.ts": "3: 3",
            "prisma/schema.prisma": "3: 3",
            "drizzle.config.ts": "3:",
            "src/models/coupon.ts": "3: 3 5",
            "src/app/api/coupons/route.ts": "5: 5",
            "src/app/changelog/page.tsx": "5: 5",
        },
    ),
    "express and react in one folder": (
        shape("typescript", backend=".", web="."),
        {"src/lib/coupons.ts": "4: 4 5", "src/App.tsx": "5: 5"},
    ),
    "spring at the root": (
        shape("java", backend=".", web="ui"),
        {
            "shop/pom.xml": "3:",
            "shop/src/main/resources/db/changelog/coupon.yaml": "3: 3",
            "shop/src/main/java/a/domain/Coupon.java": "3: 3 4",
            "shop/src/main/resources/mapper/CouponMapper.xml": "4: 4",
            "ui/src/models/coupon.ts": "5: 5",
            "ui/src/views/migration/index.vue": "5: 5",
        },
    ),
    "go in a folder": (
        shape("go", backend="server", web="web"),
        {
            "server/go.mod": "3:",
            "server/initialize/gorm.go": "3:",
            "server/api/coupon.go": "4: 4",
            "server/mail/coupon.css": "4: 4",
            "Makefile": "3:",
            "packages/shared/coupon.ts": "3: 4 5",
        },
    ),
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_kind_of_file_has_a_sensible_step(name):
    project, expected = SHAPES[name]
    found = {
        path: " ".join([f"{earliest_step(project, path)}:", *map(str, work_of(project, path))]) for path in expected
    }
    assert found == expected
