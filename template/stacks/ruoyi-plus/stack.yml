order: 2
part: backend
label: RuoYi-Vue-Plus
language: java
builds_on: spring
