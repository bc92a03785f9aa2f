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
template <class Cell> struct dvm_impl_is {
  typedef Cell type;
};
template <class Cell> DVM_HOST_DEVICE Cell dvm_impl_any();

/* The overloads that a set would have, on its first parameters. Only a call instantiates them. */
template <class Cell, class Pointer> struct dvm_impl_cell {
  static DVM_HOST_DEVICE dvm_impl_is<Cell> at(Pointer);
  static DVM_HOST_DEVICE dvm_impl_is<Cell> at(Pointer, Cell);
};
template <class... Cell> struct dvm_impl_cells : dvm_impl_cell<Cell, Cell *>... {
  using dvm_impl_cell<Cell, Cell *>::at...;
};
template <class... Cell> struct dvm_impl_const_cells : dvm_impl_cell<Cell, const Cell *>... {
  using dvm_impl_cell<Cell, const Cell *>::at...;
};

/* The type of the cell whose overload takes these arguments; no type if none does. */
template <class Void, class Cells, class... Given> struct dvm_impl_chosen {};
template <class Cells, class... Given>
struct dvm_impl_chosen<decltype(void(Cells::at(dvm_impl_any<Given>()...))), Cells, Given...>
    : decltype(Cells::at(dvm_impl_any<Given>()...)){};
template <class Cells, class Pointee>
struct dvm_impl_cell_at : dvm_impl_chosen<void, Cells, Pointee *> {};

/* The same for an object, and for nothing else. */
template <bool IsClass, class Cells, class Object, class... Value> struct dvm_impl_by_object {};
template <class Cells, class Object, class... Value>
struct dvm_impl_by_object<true, Cells, Object, Value...>
    : dvm_impl_chosen<void, Cells, Object &, Value &...> {};
template <class Cells, class Object, class... Value>
struct dvm_impl_cell_behind : dvm_impl_by_object<__is_class(Object), Cells, Object, Value...> {};

/* Has a type only for one of the cells itself. */
template <class Cells, class Cell, class Chosen = Cell> struct dvm_impl_among {};
template <class Cells, class Cell>
struct dvm_impl_among<Cells, Cell, typename dvm_impl_cell_at<Cells, Cell>::type>
    : dvm_impl_is<Cells> {};

template <class To, class From> DVM_INLINE To dvm_impl_reinterpret(From from) {
  if constexpr (__is_class(To) || __is_class(From)) {
    return dvm_impl_same_bytes<To>(from);
  } else {
    return DVM_BIT_CAST(To, from);
  }
}

/* An argument for an op that is still to be chosen. */
template <class From> struct dvm_impl_bits {
  From from;
  template <class To> DVM_HOST_DEVICE DVM_ALWAYS_INLINE operator To() const {
    return dvm_impl_reinterpret<To>(from);
  }
};
}

/* No call can give arguments to a template that starts so. They are meant for one of its own. */
#define DVM_DEDUCED int &..., class

/* Wins a tie with a program's own template, as the plain function would. */
#define DVM_AS_IF_PLAIN __attribute__((enable_if(true, "")))
#endif

#endif
