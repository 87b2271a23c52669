order: 8
part: web
label: Vue
language: typescript
