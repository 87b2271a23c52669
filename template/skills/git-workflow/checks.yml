rules:
  - id: conflict-marker
    severity: error
    forbids: {en: Leaving conflict markers, zh: 留下冲突标记}
    reason: {en: The merge is not finished., zh: 合并还没有完成。}
    fix: {en: Combine the two sides and delete the markers., zh: 合并两边的内容，删掉标记。}
    match:
      - files: ["*.{py,java,kt,go,dart,rb,php,cs,rs,swift,%{scripts},json,yml,yaml,toml,properties,xml,html,css,scss,sql,prisma}"]
        tests: too
        needs: ["<<<<<<< "]
        in: anywhere
        pattern: '^<{7} \S'
        file_has: '^>{7} '
        bad: |
          <<<<<<< HEAD
          limit = 10
          =======
          limit = 20
          >>>>>>> main
        good: |
          limit = 20
