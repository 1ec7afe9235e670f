// Prints what OWLAPI and HermiT find wrong with an ontology, a fault a line.

import java.io.File;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;

public class Check {
    public static void main(String[] arguments) throws Exception {
        var manager = OWLManager.createOWLOntologyManager();
        var ontology = manager.loadOntologyFromOntologyDocument(new File(arguments[0]));
        for (var violation : new OWL2DLProfile().checkOntology(ontology).getViolations()) {
            System.out.println("outside OWL 2 DL: " + violation);
        }
        var configuration = new Configuration();
        configuration.ignoreUnsupportedDatatypes = true; // the dates of facts
        var reasoner = new Reasoner(configuration, ontology);
        if (!reasoner.isConsistent()) {
            System.out.println("inconsistent");
            return;
        }
        for (var empty : reasoner.getUnsatisfiableClasses().getEntitiesMinusBottom()) {
            System.out.println("unsatisfiable: " + empty);
        }
        var factory = manager.getOWLDataFactory();
        for (var property : ontology.getObjectPropertiesInSignature()) {
            var used = factory.getOWLObjectSomeValuesFrom(property, factory.getOWLThing());
            if (!reasoner.isSatisfiable(used)) {
                System.out.println("unsatisfiable: " + property);
            }
        }
    }
}
