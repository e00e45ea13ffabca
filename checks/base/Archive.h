// Turns values into bytes and back, for caches and for other processes.
//
// Integers, enums, strings, optionals and vectors need nothing more. A struct
// takes part by listing its members:
//
//   template <typename Archive> void transfer(Archive &A) { A(First, Second); }
//
// The bytes hold no names or versions, so only the build that wrote them can
// read them.

#ifndef BINDCHECK_BASE_ARCHIVE_H
#define BINDCHECK_BASE_ARCHIVE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/xxhash.h"
#include <optional>
#include <string>
#include <vector>

namespace bindcheck {

/// \p Derived may add overloads of `write` for more types.
template <typename Derived> class ArchiveWriter {
public:
  template <typename... Ts> void operator()(const Ts &...Values) {
    (static_cast<Derived *>(this)->write(Values), ...);
  }

  template <typename T> void write(const T &Value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      uint8_t Digits[10];
      Bytes.append(Digits, Digits + llvm::encodeULEB128(
                                        static_cast<uint64_t>(Value), Digits));
    } else {
      // One `transfer` serves both directions. This one changes nothing.
      const_cast<T &>(Value).transfer(*this);
    }
  }
  void write(llvm::StringRef Text) {
    write(Text.size());
    Bytes += Text;
  }
  void write(const std::string &Text) { write(llvm::StringRef(Text)); }
  template <typename T> void write(const std::optional<T> &Value) {
    write(Value.has_value());
    if (Value)
      (*this)(*Value);
  }
  template <typename T> void write(llvm::ArrayRef<T> Items) {
    write(Items.size());
    for (const T &Item : Items)
      (*this)(Item);
  }
  template <typename T> void write(const std::vector<T> &Items) {
    write(llvm::ArrayRef<T>(Items));
  }

  std::string Bytes;

private:
  friend Derived;
  ArchiveWriter() = default;
};

/// \p Derived may add overloads of `read` for more types. After malformed
/// bytes, every number reads as zero and every list as empty.
template <typename Derived> class ArchiveReader {
public:
  template <typename... Ts> void operator()(Ts &...Values) {
    (static_cast<Derived *>(this)->read(Values), ...);
  }

  /// Whether the bytes were well formed, and all of them were read.
  bool isComplete() const { return !IsMalformed && Rest.empty(); }

  template <typename T> void read(T &Value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
      Value = static_cast<T>(readNumber());
    else
      Value.transfer(*this);
  }
  void read(std::string &Text) { Text = readText().str(); }
  template <typename T> void read(std::optional<T> &Value) {
    Value.reset();
    if (readNumber())
      (*this)(Value.emplace());
  }
  /// Adds to the items that are there.
  template <typename T> void read(std::vector<T> &Items) {
    for (size_t Left = readCount(); Left > 0 && !IsMalformed; --Left)
      (*this)(Items.emplace_back());
  }

protected:
  uint64_t readNumber() {
    IsMalformed |= Rest.empty();
    if (IsMalformed)
      return 0;
    unsigned Length = 0;
    const char *Problem = nullptr;
    uint64_t Number = llvm::decodeULEB128(Rest.bytes_begin(), &Length,
                                          Rest.bytes_end(), &Problem);
    IsMalformed = Problem != nullptr;
    Rest = Rest.substr(Length);
    return Number;
  }
  /// An item takes at least one byte, which bounds what a count can be.
  size_t readCount() {
    uint64_t Count = readNumber();
    IsMalformed |= Count > Rest.size();
    return IsMalformed ? 0 : Count;
  }
  llvm::StringRef readText() {
    size_t Size = readCount();
    return std::exchange(Rest, Rest.drop_front(Size)).take_front(Size);
  }

  bool IsMalformed = false;

private:
  friend Derived;
  explicit ArchiveReader(llvm::StringRef Bytes) : Rest(Bytes) {}

  llvm::StringRef Rest;
};

struct RecordWriter : ArchiveWriter<RecordWriter> {};
struct RecordReader : ArchiveReader<RecordReader> {
  explicit RecordReader(llvm::StringRef Bytes) : ArchiveReader(Bytes) {}
};

/// The bytes of \p Value, followed by their checksum.
template <typename T> std::string encodeRecord(const T &Value) {
  RecordWriter Writer;
  Writer(Value);
  char Checksum[sizeof(uint64_t)];
  llvm::support::endian::write64le(Checksum, llvm::xxHash64(Writer.Bytes));
  Writer.Bytes.append(Checksum, sizeof(Checksum));
  return std::move(Writer.Bytes);
}

/// Returns nothing if the bytes are damaged.
template <typename T> std::optional<T> decodeRecord(llvm::StringRef Bytes) {
  if (Bytes.size() < sizeof(uint64_t))
    return std::nullopt;
  const llvm::StringRef Body = Bytes.drop_back(sizeof(uint64_t));
  if (llvm::support::endian::read64le(Body.end()) != llvm::xxHash64(Body))
    return std::nullopt;
  RecordReader Reader(Body);
  T Value{};
  Reader(Value);
  if (!Reader.isComplete())
    return std::nullopt;
  return Value;
}

} // namespace bindcheck

#endif
