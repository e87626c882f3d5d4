//! Makes `cargo test` run the Rust blocks of the guide, by using each chapter as a doc comment.

macro_rules! chapter {
    ($name:ident, $english:literal, $spanish:literal) => {
        mod $name {
            #[doc = include_str!(concat!("../docs/en/guide/", $english))]
            struct English;

            #[doc = include_str!(concat!("../docs/es/guia/", $spanish))]
            struct Spanish;
        }
    };
}

chapter!(chapter_01, "01-getting-started.md", "01-primeros-pasos.md");
chapter!(chapter_02, "02-your-classes.md", "02-tus-clases.md");
chapter!(chapter_03, "03-classes.md", "03-clases.md");
chapter!(chapter_04, "04-ownership.md", "04-propiedad.md");
chapter!(chapter_05, "05-enums-and-errors.md", "05-enums-y-errores.md");
chapter!(chapter_06, "06-encapsulation.md", "06-encapsulamiento.md");
chapter!(chapter_07, "07-polymorphism.md", "07-polimorfismo.md");
chapter!(chapter_08, "08-inheritance.md", "08-herencia.md");
chapter!(chapter_09, "09-object-methods.md", "09-metodos-de-object.md");
chapter!(chapter_10, "10-generics.md", "10-genericos.md");
chapter!(chapter_11, "11-lambdas-and-static.md", "11-lambdas-y-static.md");
chapter!(chapter_12, "12-the-engine.md", "12-el-motor.md");
chapter!(chapter_13, "13-players.md", "13-jugadores.md");
chapter!(chapter_14, "14-tests.md", "14-pruebas.md");
chapter!(chapter_15, "15-design-patterns.md", "15-patrones.md");
chapter!(chapter_16, "16-custom-cells.md", "16-casillas-propias.md");
chapter!(chapter_17, "17-variants.md", "17-variantes.md");
chapter!(chapter_18, "18-adding-a-game.md", "18-un-juego-nuevo.md");
