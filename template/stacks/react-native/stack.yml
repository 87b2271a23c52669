order: 11
part: mobile
label: React Native
language: typescript
