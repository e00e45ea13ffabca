// The memory of the code that is interpreted.
//
// There is one copy of it. A journal of the writes lets a branch be undone, and
// lets several ways through the code be merged, at a cost that grows with what
// they wrote.

#ifndef BINDCHECK_READ_INTERPRET_STORE_H
#define BINDCHECK_READ_INTERPRET_STORE_H

#include "read/interpret/Value.h"
#include "llvm/ADT/MapVector.h"

namespace bindcheck::interpret {

/// What code that cannot be read may do with a cell, from now on.
enum class Exposure : uint8_t { Private, Readable, Writable };

/// A variable, a temporary, or a field, base, element or capture of one.
struct Cell {
  Value Content;
  Cell *Whole = nullptr;
  /// The field or base class that it is. Null for an element.
  const clang::Decl *Member = nullptr;
  uint32_t Index = 0;
  uint32_t Epoch = 0;
  /// Its parts come into being as they are used, and form a list.
  Cell *LastPart = nullptr;
  Cell *PreviousPart = nullptr;
  /// The class that was constructed in it.
  const clang::CXXRecordDecl *Class = nullptr;
  Exposure Exposed = Exposure::Private;
  bool IsConstant = false;
  bool HasChangedWhileExposed = false;

  bool isElement() const { return Whole && !Member; }
  bool isBase() const {
    return llvm::isa_and_nonnull<clang::RecordDecl>(Member);
  }
  Value read() const {
    return Exposed == Exposure::Writable ? Value() : Content;
  }
};

class Store {
public:
  class Observer {
  public:
    virtual ~Observer() = default;
    /// Code that cannot be read has got hold of a function or a token. \p
    /// Closure has a lambda's captures, if they are known.
    virtual void noteExposed(Value Lost, Cell *Closure) = 0;
    /// A token that stands for either value, if there is one.
    virtual Value mergeTokens(Value A, Value B) = 0;
  };

  explicit Store(Observer &Watcher) : Watcher(Watcher) {}

  Cell &create(Value Content = {});
  Cell &member(Cell &Whole, const clang::Decl &FieldOrBase);
  Cell &element(Cell &Whole, uint32_t Index);
  /// Memory that lasts as long as the store does.
  llvm::BumpPtrAllocator &arena() { return Arena; }

  /// A literal or a function stands for its own address.
  static Value load(Value Address) {
    return Address.cell() ? Address.cell()->read() : Address;
  }
  void write(Cell &Target, Value Content);
  /// Whatever has an unknown address is Writable, and so already unknown.
  void write(Value Address, Value Content);
  /// With all parts. A null \p Source is unknown.
  void copy(Cell &Target, const Cell *Source);

  /// Hands a value, and all that it leads to, to code that cannot be read.
  void expose(Value Lost, Exposure Level = Exposure::Writable);
  /// The same, for code that does not know what it is handed. It may replace
  /// even a Token::IsFixed.
  void exposeBlindly(Value Lost, Exposure Level = Exposure::Writable);
  /// Makes an object a constant for all time. What it points to is exposed,
  /// unless that is one too.
  void freeze(Cell &Object);
  /// Forgets the Readable cells that \p IsStale accepts.
  void forgetExposed(llvm::function_ref<bool(const Cell &)> IsStale);

  /// Equal for values that lead to equal contents.
  size_t hashDeeply(Value Root);

  struct Mark {
    size_t Position = 0;
    uint32_t Epoch = 0;
  };
  Mark mark() { return {Journal.size(), ++Epoch}; }
  /// Cells that were made since keep their contents.
  void rollBack(Mark To);

  /// The states in which several ways reach one point.
  struct Merge {
    std::optional<Mark> Last;
    /// The cells that may differ between them.
    llvm::SmallMapVector<Cell *, Value, 2> Contents;
    /// Something that the first state knew is not known of them all.
    bool HasForgotten = false;
  };
  void addState(Merge &States);
  /// Goes on with what all the states agree on.
  void resume(Merge &States);

  /// Grows with the work done here and by the interpreter.
  uint64_t Steps = 0;

private:
  Cell &part(Cell &Whole, const clang::Decl *Member, uint32_t Index);
  void record(Cell &Target, Value Content);
  void exposeCell(Cell &Root, Exposure Level);
  void collectChanges(Merge &States);
  Value merge(Value A, Value B);

  Observer &Watcher;
  llvm::BumpPtrAllocator Arena;
  llvm::DenseMap<std::tuple<Cell *, const clang::Decl *, uint32_t>, Cell *>
      Parts;
  /// Each write, with what it replaced.
  std::vector<std::pair<Cell *, Value>> Journal;
  std::vector<Cell *> ReadableCells;
  uint32_t Epoch = 0;
};

bool holdsFixedToken(const Cell *Target);

/// What code may do to the referent of a pointer or reference of this type.
inline Exposure exposureThrough(clang::QualType Type) {
  const clang::QualType Referent = Type->getPointeeType();
  return !Referent.isNull() && Referent.isConstQualified() ? Exposure::Readable
                                                           : Exposure::Writable;
}

} // namespace bindcheck::interpret

#endif
