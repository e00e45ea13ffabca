// Notes which instances of templates a parse loads from its preamble, so that
// the next parse can load them in advance.

#ifndef BINDCHECK_TOOL_PARSE_LOADEDDECLARATIONS_H
#define BINDCHECK_TOOL_PARSE_LOADEDDECLARATIONS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Serialization/ASTDeserializationListener.h"

namespace bindcheck::tool {

class LoadedDeclarations : public clang::ASTDeserializationListener {
  /// It is a plain number in some versions of Clang, and a class in others.
  using Id = decltype(std::declval<clang::Decl>().getGlobalID());

public:
  /// \p Ids gets their bytes.
  explicit LoadedDeclarations(std::string &Ids) : Ids(Ids) {}

  void DeclRead(Id Number, const clang::Decl *Declaration) override {
    // The others come with these.
    if (llvm::isa<clang::ClassTemplateSpecializationDecl,
                  clang::VarTemplateSpecializationDecl, clang::FunctionDecl>(
            Declaration))
      Ids.append(reinterpret_cast<const char *>(&Number), sizeof(Id));
  }

  static void load(llvm::StringRef Ids, clang::ASTContext &AST) {
    for (; Ids.size() >= sizeof(Id); Ids = Ids.drop_front(sizeof(Id))) {
      Id Number{};
      std::memcpy(static_cast<void *>(&Number), Ids.data(), sizeof(Id));
      AST.getExternalSource()->GetExternalDecl(Number);
    }
  }

private:
  std::string &Ids;
};

} // namespace bindcheck::tool

#endif
