// Where it is not known what runs, a literal is still compared with its function.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using B = FAngelscriptBinds;

struct FA {
  int32 Get() const;
};
struct FB {
  int32 Get() const;
};
int32 choose();
double wide();

struct FModule {
  virtual ~FModule();
  virtual void bind() {
    B::BindGlobalFunction("float32 A()", &wide);
    // CHECK: :[[@LINE-1]]:28: warning: the result of 'A' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  }
};
FModule &module();

const B::FBind Jumps([] {
  module().bind();
  for (int32 Pass = 0; Pass < choose(); ++Pass) {
    const char *Text = "none";
    bool bFirst = true;
  Again:
    if (bFirst) {
      bFirst = false;
      Text = "float64 B()";
      goto Again;
    }
    B::BindGlobalFunction(Text, &wide);
    B::BindGlobalFunction("float32 C()", &wide);
    // CHECK: :[[@LINE-1]]:28: warning: the result of 'C' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  }
});

// A loop with a label settles, though each pass makes new objects after it.
const B::FBind Settles([] {
  int32 Pass = 0;
  do {
    goto Skip;
  Skip:;
    struct FBox {
      const char *Text = "a";
    };
    FBox First;
    First.Text = "";
    FBox Second;
    Second = First;
  } while (++Pass < 2);
  B::BindGlobalFunction("float32 E()", &wide);
  // CHECK: :[[@LINE-1]]:26: warning: the result of 'E' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
});

const B::FBind Index([] {
  B Types[] = {B::ValueClass<FA>("FA"), B::ValueClass<FB>("FB")};
  Types[choose()] = Types[1];
  Types[0].Method("int D() const", &FB::Get);
});
