//! The generated types through which Rust reads and writes a game's tables.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::data_file::{addresses, constant, hex, import_types, print};
use super::note;
use crate::profile::{Enum, Field, Table, Type};

pub const RESERVED_VARIANTS: [&str; 1] = ["Other"];
/// A row's own method and constant, and methods that clippy expects a trait to provide.
pub const RESERVED_FIELDS: [&str; 4] = ["row_number", "rows", "new", "clone"];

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
                match self {
                    #(Self::#variants => #values,)*
                    Self::Other(bits) => bits.into(),
                }
            }
        }
    });
    format!("{definition}\n{conversions}")
}

pub fn table_source(table: &Table, enums: &[Enum]) -> String {
    let name = format_ident!("{}", table.name);
    let doc = note::doc(table.note.as_deref(), "");
    let rows = Literal::u16_unsuffixed(table.rows);
    let columns = || table.fields.iter().filter(|field| field.mask.is_none());
    let import = import_types(columns().map(|field| field.at));
    let constants = columns().map(|field| {
        let last = field.at + (table.rows - 1) * field.stride + (field.holds.size() - 1);
        let doc = note::doc(field.note.as_deref(), &addresses(&(field.at..=last)));
        constant(&constant_name(field), field.at, &doc)
    });
    let methods = table.fields.iter().map(|field| accessor(field, enums));
    print(quote! {
        #doc
        pub mod #name {
            #import
            use ferric64_runtime::tables::Field;
            #(#constants)*
            /// How many rows there are.
            pub const ROWS: u16 = #rows;
            /// One row of the table.
            #[derive(Debug, Clone, Copy, PartialEq, Eq)]
            pub struct Row(u16);
            /// The row with this number, counted from 0, if there is one.
            pub fn row(number: impl Into<u16>) -> Option<Row> {
                let number = number.into();
                (number < ROWS).then_some(Row(number))
            }
            /// Every row, in order.
            pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
                (0..ROWS).map(Row)
            }
            impl Row {
                /// Which row this is, counted from 0.
                pub const fn row_number(self) -> u16 {
                    self.0
                }
                #(#methods)*
            }
        }
    })
}

fn accessor(field: &Field, enums: &[Enum]) -> TokenStream {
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
    let (at, stride) = (hex(field.at), Literal::u16_unsuffixed(field.stride));
    let bits = field
        .mask
        .map(|mask| hex(mask.into()))
        .map(|mask| quote!(.bits(#mask)));
    quote! {
        #doc
        pub const fn #name(self) -> Field<#holds> {
            Field::in_row(#at, #stride, self.0) #bits
        }
    }
}
