order: 5
part: backend
label: NestJS
language: typescript
