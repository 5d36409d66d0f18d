//! The generated types through which Rust reads and writes a game's tables.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::data_file::{Needs, constant, hex, import_types, print};
use super::note;
use crate::profile::{Enum, Field, Lists, Table, Type};

pub const RESERVED_VARIANTS: [&str; 1] = ["Other"];
/// A row's own method, and a table's own constants.
pub const RESERVED_FIELDS: [&str; 3] = ["row_number", "rows", "lists"];

pub fn constant_name(field: &Field) -> String {
    field.name.to_ascii_uppercase()
}

pub fn enum_source(declared: &Enum) -> String {
    let name = format_ident!("{}", declared.name);
    let doc = note::doc(declared.note.as_deref(), "");
    let pairs = declared.values.iter();
    let (variants, values): (Vec<_>, Vec<_>) = pairs
        .map(|(name, value)| (format_ident!("{name}"), Literal::u8_unsuffixed(*value)))
        .unzip();
    let docs = values.iter().map(|value| format!(" {value}"));
    let definition = print(quote! {
        #doc
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum #name {
            #(#[doc = #docs] #variants,)*
            /// A value that has no name.
            Other(u8),
        }
    });
    let conversions = print(quote! {
        impl ferric64_runtime::tables::Value for #name {
            fn from_bits(bits: u16) -> Self {
                match bits {
                    #(#values => Self::#variants,)*
                    _ => Self::Other(bits as u8),
                }
            }
            fn to_bits(self) -> u16 {
                self.byte().into()
            }
        }
    });
    let byte = print(quote! {
        impl #name {
            /// The value as it is in memory.
            pub const fn byte(self) -> u8 {
                match self {
                    #(Self::#variants => #values,)*
                    Self::Other(byte) => byte,
                }
            }
        }
    });
    let comparison = print(quote! {
        impl PartialEq<#name> for u8 {
            fn eq(&self, value: &#name) -> bool {
                *self == value.byte()
            }
        }
    });
    format!("{definition}\n{byte}\n{comparison}\n{conversions}")
}

pub fn table_source(table: &Table, enums: &[Enum], needs: &Needs) -> String {
    let name = format_ident!("{}", table.name);
    let doc = note::doc(table.note.as_deref(), "");
    let columns = || table.fields.iter().filter(|field| field.mask.is_none());
    let import = import_types(columns().map(|field| field.at));
    let constants = columns().map(|field| {
        let last = field.at + (table.rows - 1) * field.stride + (field.holds.size() - 1);
        let path = format!("{}::{}", table.name, constant_name(field));
        let doc = note::doc(
            field.note.as_deref(),
            &needs.facts(&path, &(field.at..=last)),
        );
        constant(&constant_name(field), field.at, &doc)
    });
    let rows = match table.lists {
        Some(lists) => rows_in_lists(lists),
        None => numbered_rows(table.rows),
    };
    let methods = table
        .fields
        .iter()
        .map(|field| accessor(table, field, enums));
    let row_number = table.lists.is_none().then(|| {
        quote! {
            /// Which row this is, counted from 0.
            pub const fn row_number(self) -> u16 {
                self.0
            }
        }
    });
    print(quote! {
        #doc
        pub mod #name {
            #import
            use ferric64_runtime::tables;
            #(#constants)*
            #rows
            /// One row of the table.
            #[derive(Debug, Clone, Copy, PartialEq, Eq)]
            pub struct Row(u16);
            impl Row {
                #row_number
                #(#methods)*
            }
        }
    })
}

/// A `Row` holds its number.
fn numbered_rows(count: u16) -> TokenStream {
    let count = Literal::u16_unsuffixed(count);
    quote! {
        /// How many rows there are.
        pub const ROWS: u16 = #count;
        /// The row with this number, counted from 0, if there is one.
        pub fn row(number: impl TryInto<u16>) -> Option<Row> {
            let number = number.try_into().ok()?;
            (number < ROWS).then_some(Row(number))
        }
        /// Every row, in order.
        pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
            (0..ROWS).map(Row)
        }
    }
}

/// A `Row` holds its address.
fn rows_in_lists(lists: Lists) -> TokenStream {
    let (at, end) = (hex(lists.at), hex(lists.end.into()));
    let [count, stride] = [lists.count, lists.stride].map(Literal::u16_unsuffixed);
    quote! {
        /// How many lists there are.
        pub const LISTS: u16 = #count;
        /// The rows of the list with this number, counted from 0, if there is one.
        pub fn list(ram: &impl tables::Ram, number: impl TryInto<u16>) -> Option<Vec<Row>> {
            let number = number.try_into().ok()?;
            let addresses = tables::Lists::new(#at, #stride, #end).rows(ram, number);
            (number < LISTS).then(|| addresses.into_iter().map(Row).collect())
        }
    }
}

fn accessor(table: &Table, field: &Field, enums: &[Enum]) -> TokenStream {
    let name = format_ident!("{}", field.name);
    let doc = note::doc(field.note.as_deref(), "");
    let holds = match field.holds {
        Type::U8 => quote!(u8),
        Type::I8 => quote!(i8),
        Type::Bool => quote!(bool),
        Type::U16 => quote!(u16),
        Type::Enum(index) => {
            let name = format_ident!("{}", enums[index].name);
            quote!(super::#name)
        }
    };
    let place = match table.lists {
        Some(lists) if field.at == lists.at => quote!(at(self.0)),
        Some(lists) => {
            let offset = Literal::u16_unsuffixed(field.at - lists.at);
            quote!(at(self.0.wrapping_add(#offset)))
        }
        None => {
            let (at, stride) = (hex(field.at), Literal::u16_unsuffixed(field.stride));
            quote!(in_row(#at, #stride, self.0))
        }
    };
    let bits = field
        .mask
        .map(|mask| hex(mask.into()))
        .map(|mask| quote!(.bits(#mask)));
    quote! {
        #doc
        pub const fn #name(self) -> tables::Field<#holds> {
            tables::Field::#place #bits
        }
    }
}
