kind: frame
title: The Item
premise: An object comes into the PCs’ hands, and will not leave them.
acts:
  one: The thing arrives, and something about it is wrong.
  two: It gets worse, and nothing that they try is any use.
  three: At last they find something that might work.
skull_modifiers:
  - +½ for each PC who escapes a Game Ending result, if they proved decent people.
  - +1 if the solution is inventive.
  - "-1/+1 if no PC survives: minus if they proved decent, plus if not."
special_rules:
  - name: Hard to Get Rid Of
    text: In Act Two, each try to destroy or dump the item makes every PC involved collect a Grave Token. It does not come from the pool.
    collect_token: {act: two, event: A try to destroy or dump the item, who: involved}
