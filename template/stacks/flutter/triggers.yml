ui-mobile:
  paths:
    - "%{mobile_root}lib/**/{screens,pages,page,views,view,widgets,widget,components,ui,presentation}/**/*.dart"
    - "%{mobile_root}lib/**/*{screen,page,view,widget,dialog,router,routes}.dart"
    - "%{mobile_root}lib/{main,app}.dart"
store-mobile:
  paths:
    - "%{mobile_root}lib/**/{bloc,blocs,cubit,provider,providers,state,redux,database,persistence}/**/*.dart"
    - "%{mobile_root}lib/**/*{bloc,cubit,provider,notifier,state,controller,view_model,viewmodel}.dart"
    - "%{mobile_root}lib/**/*_{repository,repository_impl,datasource}.dart"
test-development:
  paths:
    - "%{mobile_root}{integration_test,test_driver,test_data}/"
