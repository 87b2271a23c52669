ui-mobile:
  paths:
    - "%{mobile_root}lib/**/{screens,pages,views,widgets,ui,presentation}/**/*.dart"
    - "%{mobile_root}lib/**/*{screen,page,view,widget,dialog}.dart"
store-mobile:
  paths:
    - "%{mobile_root}lib/**/{bloc,blocs,cubit,providers,state}/"
    - "%{mobile_root}lib/**/*{bloc,cubit,provider,notifier,state,controller}.dart"
