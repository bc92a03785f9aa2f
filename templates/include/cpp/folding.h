/* Lets three templates stand in for a long set of overloads on a pointer to a cell.
 *
 * clang parses them much faster, and they take the calls that the overloads take. The first is for
 * arguments that need no conversion, and has the table of ops. The second converts values and
 * pointers to derived classes. The third is for an object that converts to a pointer; unlike the
 * others, it wins against a program's own function of the same signature. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_FOLDING_H
#define DEVMINT_CPP_FOLDING_H

#if (defined(__CUDA__) || defined(__HIP__)) && __cplusplus >= 201703L
#define DVM_FOLDS_OVERLOADS 1
#else
#define DVM_FOLDS_OVERLOADS 0
#endif

#if DVM_FOLDS_OVERLOADS
extern "C++" {
namespace dvm_folding {
template <class Cell> struct is {
  typedef Cell type;
};
template <class Cell> DVM_HOST_DEVICE Cell value_of();

/* The overloads that a set would have, on its first parameters. Only a call instantiates them. */
template <class Cell, class Pointer> struct one_cell {
  static DVM_HOST_DEVICE is<Cell> overload(Pointer);
  static DVM_HOST_DEVICE is<Cell> overload(Pointer, Cell);
};
template <class... Cell> struct cells : one_cell<Cell, Cell *>... {
  using one_cell<Cell, Cell *>::overload...;
};
template <class... Cell> struct const_cells : one_cell<Cell, const Cell *>... {
  using one_cell<Cell, const Cell *>::overload...;
};

/* The type of the cell whose overload takes these arguments; no type if none does. */
template <class Void, class Cells, class... Given> struct chosen {};
template <class Cells, class... Given>
struct chosen<decltype(void(Cells::overload(value_of<Given>()...))), Cells, Given...>
    : decltype(Cells::overload(value_of<Given>()...)){};
template <class Cells, class Pointee> struct cell_at : chosen<void, Cells, Pointee *> {};

/* The same for an object, and for nothing else. */
template <bool IsClass, class Cells, class Object, class... Value> struct by_object {};
template <class Cells, class Object, class... Value>
struct by_object<true, Cells, Object, Value...> : chosen<void, Cells, Object &, Value &...> {};
template <class Cells, class Object, class... Value>
struct cell_behind : by_object<__is_class(Object), Cells, Object, Value...> {};

/* Has a type only for one of the cells itself. */
template <class Cells, class Cell, class Chosen = Cell> struct among {};
template <class Cells, class Cell>
struct among<Cells, Cell, typename cell_at<Cells, Cell>::type> : is<Cells> {};

template <class To, class From> DVM_INLINE To reinterpret(From from) {
  if constexpr (__is_class(To) || __is_class(From)) {
    return dvm_impl_same_bytes<To>(from);
  } else {
    return DVM_BIT_CAST(To, from);
  }
}

/* An argument for an op that is still to be chosen. */
template <class From> struct bits {
  From from;
  template <class To> DVM_HOST_DEVICE DVM_ALWAYS_INLINE operator To() const {
    return reinterpret<To>(from);
  }
};
} // namespace dvm_folding
}

/* No call can give arguments to a template that starts so. They are meant for one of its own. */
#define DVM_DEDUCED int &..., class

/* Wins a tie with a program's own template, as the plain function would. */
#define DVM_AS_IF_PLAIN __attribute__((enable_if(true, "")))
#endif

#endif
